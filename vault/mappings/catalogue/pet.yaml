title: Pet
asks: Something has moved into your vault. What is it?
questions:
  - text: There is a stranger at the gate.
    choices:
      A stranger! Possibly my best friend!: dog bird
      I will watch from somewhere high until they have earned it.: cat dragon
      I stand between them and my people, quite politely.: wolf dog
      I hold perfectly still, and hope to be taken for scenery.: bunny rock
  - text: It has all gone wrong. What now?
    choices:
      I wait. I have outlasted worse.: rock wolf
      I count what I still have. Twice.: dragon bunny
      I go and look at it from a long way up.: bird cat
      I go on believing in it, to everyone's alarm.: unicorn dog
  - text: The sign says KEEP OFF THE GRASS.
    choices:
      It is a warm sign. I sit on it.: cat rock
      It cannot mean me. I hardly touch the ground.: unicorn bird
      I keep off, and hope that somebody saw how well I did it.: dog bunny
      I buy the grass.: dragon cat
  - text: What would surprise people about you?
    choices:
      How much I have dug, just under the lawn.: bunny dragon
      How much I like the singing.: wolf bird
      How much I enjoy being carried about in a pocket.: rock unicorn
      That I know the way home from anywhere.: bird wolf
  - text: And what do you want, really?
    choices:
      Everybody in one room, and the door shut.: wolf dog
      One impossible thing to turn out true.: unicorn dragon
      Somewhere soft, and no sudden noises.: bunny cat
      For things to stay as they are for a few thousand years.: rock dragon
outcomes:
  bunny:
    name: Bunny
    text: It heard you coming before you decided to come. It has eleven exits and, when it feels safe, a leap of pure joy that few have seen.
    cues: soft worry safe cosy blanket shy carrot nervous
  cat:
    name: Cat
    text: It is asleep on the one memory that you need. It could live anywhere, and would like you to reflect on the fact that it lives here.
    cues: cat nap alone independent window boundary sunbeam prefer
  dog:
    name: Dog
    text: It has fetched every memory that you ever threw away, and is so proud. It believes that you are wonderful, and it has the evidence.
    cues: dog friend walk help play welcome happy ball
  wolf:
    name: Wolf
    text: It walks the edge of the vault at night and counts everyone twice. It is not tame. It has simply decided that you are family.
    cues: protect family team winter guard forest loyal trust
  rock:
    name: Rock
    text: It has not moved since it arrived, and has been a tremendous comfort. It knows one trick, which is “stay”.
    cues: stone steady patient routine mountain stable wait reliable
  unicorn:
    name: Unicorn
    text: It is not supposed to exist, and has been too polite to mention it. Muddy things run clear where it drinks.
    cues: magic dream wonder believe hope imagine wish rare
  dragon:
    name: Dragon
    text: It lies on your memories in a heap and knows each one by touch. Take a single small fact, and one eye opens.
    cues: collect treasure gold archive library ambition fire catalogue
  bird:
    name: Bird
    text: It is out all day and comes back with news, string and other people's tunes. Your vault is the nest that it is making of them.
    cues: bird song travel sky news fly morning message
