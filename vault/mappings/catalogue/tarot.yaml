title: Tarot
asks: Which card keeps turning up in your deck?
questions:
  - text: The road forks, and the signpost has fallen over.
    choices:
      I have already set off. Was there a signpost?: the_fool the_star
      I make a compass out of a needle and a puddle.: the_magician the_world
      I stand still until I know.: the_high_priestess the_hermit
      I take the one that I dreamt about.: the_moon the_fool
  - text: You find a crack in the foundations.
    choices:
      Good. Let us have it down, and see the sky.: the_tower the_fool
      I take a lamp and go in after it, alone.: the_hermit the_moon
      I plant something in it.: the_star the_magician
      Every finished thing has one. I add it to the tour.: the_world the_high_priestess
  - text: What is in your closed hand?
    choices:
      Something that I was told, and will never repeat.: the_high_priestess the_moon
      A match.: the_tower the_magician
      Your card.: the_magician the_fool
      A little water, for whoever needs it next.: the_star the_world
  - text: The ferryman wants something other than money.
    choices:
      He can have my luggage. I had forgotten that it was mine.: the_fool the_tower
      He can have my company. I was not using it.: the_hermit the_high_priestess
      He can have my certainty.: the_moon the_tower
      He can have the whole story, now that I know how it ends.: the_world the_star
  - text: The reader turns over the last card and says nothing. You
    choices:
      ask for the worst, in plain words.: the_tower the_hermit
      say nothing back. You both understand.: the_high_priestess the_moon
      take it home, and think about it for a winter.: the_hermit the_world
      feel, for no reason, that it will be all right.: the_star the_magician
outcomes:
  the_fool:
    name: The Fool
    byline: "0"
    text: One foot is over the edge and the dog is delighted. You know that nobody is ever ready, and have stopped waiting to be.
    cues: begin leap adventure risk beginner journey try start
  the_magician:
    name: The Magician
    byline: I
    text: Everything that you need is already on the table. You have the rare knack of turning “someone should” into a thing with a handle.
    cues: build skill tool craft design made workshop launch
  the_high_priestess:
    name: The High Priestess
    byline: II
    text: You sit before the curtain with the book half hidden. You knew some time ago, and are letting the others get there.
    cues: secret intuition silence listen knowledge library sense trust
  the_hermit:
    name: The Hermit
    byline: IX
    text: Your lamp shows one step at a time, which you find sufficient. You went off to be alone, and became a light that others steer by.
    cues: alone solitude study lamp mountain retreat think lantern
  the_tower:
    name: The Tower
    byline: XVI
    text: You would rather have true rubble than a false roof. After you, people build on rock.
    cues: broke collapse storm sudden failure quit rebuild crash
  the_star:
    name: The Star
    byline: XVII
    text: Yours is the card that comes after the disaster. You kneel down in the quiet and begin watering things.
    cues: hope heal star recover water grateful renew gentle
  the_moon:
    name: The Moon
    byline: XVIII
    text: You can walk by a light in which nothing is quite what it seems. What frightens others at night, you know by its first name.
    cues: dream night fear uncertain moon shadow fog strange
  the_world:
    name: The World
    byline: XXI
    text: You finish things, and then you dance in the middle of them. Nothing that happened to you has been left out of the wreath.
    cues: finished complete whole together celebrate achieved harvest circle
