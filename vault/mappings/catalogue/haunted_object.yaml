title: Haunted object
asks: If you had to haunt something, what would it be?
questions:
  - text: How do the new owners first suspect that you are there?
    choices:
      They are all humming something that none of them knows.: music_box snow_globe
      They have started to sit up straight in that room.: portrait taxidermied_fox
      They keep arriving at places that they did not set out for.: compass unsent_letter
      They are always late, by the same eleven minutes.: stopped_clock music_box
  - text: What is your unfinished business?
    choices:
      There was something that I meant to say.: unsent_letter music_box
      There was one perfect afternoon, and I am not done with it.: snow_globe stopped_clock
      Somebody is still telling it wrong.: cracked_mirror portrait
      None. I am here for the entertainment.: taxidermied_fox cracked_mirror
  - text: Where in the house do they keep finding you?
    choices:
      At the back of a drawer that they had already emptied.: unsent_letter compass
      At the turn of the stairs, where I can see both floors.: portrait stopped_clock
      A little nearer to the door than yesterday.: compass taxidermied_fox
      In the nursery, being no trouble.: music_box snow_globe
  - text: A medium is sent for. You
    choices:
      show her something about herself, and she leaves early.: cracked_mirror portrait
      do nothing at all until she has her coat on.: taxidermied_fox compass
      give her the exact date and time. It matters.: stopped_clock cracked_mirror
      make the room very cold and very pretty.: snow_globe music_box
  - text: What would let you rest?
    choices:
      An answer, even a short one.: unsent_letter stopped_clock
      Knowing that the family will be all right.: portrait snow_globe
      Seeing what is over there.: compass taxidermied_fox
      Being looked at, whole, without a flinch.: cracked_mirror unsent_letter
outcomes:
  music_box:
    name: The Music Box
    text: Nobody has wound you since 1911. You play four bars whenever someone in the house is sad, and are hurt that it does not help.
    cues: music song lullaby melody childhood hum piano dance
  stopped_clock:
    name: The Stopped Clock
    text: Three clockmakers have found nothing wrong with you. One moment mattered more than the others, and somebody has to keep pointing at it.
    cues: clock late moment anniversary waiting hour midnight deadline
  taxidermied_fox:
    name: The Taxidermied Fox
    text: You were not mounted with that grin. Nothing has ever been proved, but the household is down to its last few left gloves.
    cues: fox joke trick clever mischief prank wild sly
  cracked_mirror:
    name: The Cracked Mirror
    text: You show people as they are, from slightly more sides than they asked for. They turn you to the wall, and come back at night to look.
    cues: mirror truth identity reflect broken mistake honest doubt
  unsent_letter:
    name: The Unsent Letter
    text: You have been burnt twice and are back in the bureau, stamped. Each time that you are opened, the last line is a little braver.
    cues: letter draft unsaid sorry regret wrote goodbye apology
  compass:
    name: The Compass
    text: You have never pointed north. You point at where the holder ought to be, which has ended two careers and begun a very happy marriage.
    cues: map north lost travel direction road search harbour
  portrait:
    name: The Portrait
    text: Your eyes follow people about the room because you worry. On the day of a good decision, visitors remark that they had not noticed the smile.
    cues: grandmother grandfather family painting photograph legacy watch ancestor
  snow_globe:
    name: The Snow Globe
    text: It snows in you without anyone shaking it. There is a light on in the tiny house, and everyone who was ever there is still at the table.
    cues: snow village holiday winter nostalgia preserve tiny home
