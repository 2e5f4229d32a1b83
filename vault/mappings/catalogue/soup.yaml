title: Soup
asks: All things considered, what soup are you?
questions:
  - text: How do you come to the boil in the morning?
    choices:
      I must never be boiled. Warm me gently.: miso clam_chowder
      I have been simmering since four.: pho french_onion
      All at once, with opinions.: tom_yum borscht
      I do not. I am ready as I am.: gazpacho miso
  - text: Six more people are coming than you were told.
    choices:
      Wonderful. What else is in the cupboard?: minestrone borscht
      I made enough for twenty. I always do.: borscht clam_chowder
      I lay out bowls of things, and let each build their own.: pho minestrone
      They can wait. This cannot be hurried.: french_onion pho
  - text: What do they say of you when you have left the table?
    choices:
      “Like being handed a dry jumper.”: clam_chowder minestrone
      “My eyes are watering and I want more.”: tom_yum gazpacho
      “Bit of a crust, but get through that.”: french_onion borscht
      “Said about nine words. All the right ones.”: miso pho
  - text: Your secret ingredient?
    choices:
      A dash of vinegar, exactly when it is needed.: gazpacho tom_yum
      Yesterday.: minestrone french_onion
      Somebody's grandmother.: borscht miso
      Butter. It is not much of a secret.: clam_chowder french_onion
  - text: Where should you be served?
    choices:
      On a plastic stool, at dawn, as the street wakes up.: pho tom_yum
      In the shade, on the hottest day of the year.: gazpacho minestrone
      At a night market, in a thunderstorm.: tom_yum gazpacho
      At a plain table, to one person who is paying attention.: miso clam_chowder
outcomes:
  french_onion:
    name: French Onion
    text: You began as something that made people cry, and by sheer patience became sweet. There is a lid. It is worth breaking.
    cues: slow patience onion cheese evening craft wine tears
  miso:
    name: Miso
    text: You look like very little, and took two years to make. Left alone, you gather into a small cloud and think.
    cues: quiet simple ritual tea rice calm minimal balance
  minestrone:
    name: Minestrone
    text: There is no recipe for you, only a policy of saying yes. Whatever turns up is given a place, and turns out to be what was missing.
    cues: bean garden leftover share vegetable improvise neighbour pasta
  pho:
    name: Phở
    text: Perfectly clear, and twelve hours deep. You do the long work out of sight, and then let people add their own lime.
    cues: broth dawn clarity prepare noodle ginger careful street
  clam_chowder:
    name: Clam Chowder
    text: You are what the weather is for. People come in from something awful, and a spoon stands up in you, and it is all right.
    cues: harbour fog comfort boat storm coast wool potato
  gazpacho:
    name: Gazpacho
    text: You declined the basic premise of soup, and were right. When everything overheats, you are the one that they send for.
    cues: summer cool tomato fresh direct heat unconventional holiday
  borscht:
    name: Borscht
    text: You come from the roots, feed everybody and do not wash out. You are even better on the second day of an argument.
    cues: beet root tradition family grandmother winter stubborn feast
  tom_yum:
    name: Tom Yum
    text: Hot, sour, fragrant and all of it now. Nobody has ever had you and gone on thinking about something else.
    cues: spice chilli lime excited bold adventure passion loud
