title: Colour
asks: What colour is the light that you give off?
marker: aura
questions:
  - text: You may keep one hour of the day in a jar.
    choices:
      The one before sunrise, when the birds are only thinking about it.: first_frost quince
      Noon, with washing on the line.: kingfisher marigold
      The one when the windows light up, one by one.: ember damson
      Three in the morning, and rain.: deep_water moss
  - text: What do your memories feel like in the hand?
    choices:
      River stones, still wet.: moss deep_water
      Letters, soft at the folds.: quince damson
      Oranges.: marigold ember
      Velvet, from a theatre that has closed.: damson ember
  - text: People come to you when they need
    choices:
      warming up.: ember quince
      the truth, with no ribbon on it.: first_frost kingfisher
      an idea by four o'clock.: kingfisher marigold
      to say the thing that they have told nobody.: deep_water damson
  - text: Choose a door.
    choices:
      A low one in a garden wall, swollen with damp.: moss first_frost
      One propped open with a chair, with music behind it.: marigold kingfisher
      One that is painted to look like the bookcase.: damson deep_water
      A kitchen door, with children's heights pencilled on the frame.: quince moss
  - text: How do you leave a room?
    choices:
      Suddenly. They are still blinking.: kingfisher first_frost
      Last, after banking the fire.: ember moss
      Tidier than I found it.: first_frost quince
      So quietly that they go on talking to me.: deep_water moss
outcomes:
  ember:
    name: Banked Ember
    colour: "#f0714a"
    text: The red that lasts under the ash until morning. You do not blaze much, and everyone ends up sitting near you.
    cues: fire warm stove hearth candle bread red loyal
  marigold:
    name: Market Marigold
    colour: "#f7b733"
    text: A yellow that is sold by the armful. You are generous before you have thought about it, and again afterwards.
    cues: sun laugh festival summer dance yellow joy market
  moss:
    name: North Wall Moss
    colour: "#74b266"
    text: The green that comes to whatever holds still. You soften hard things by staying with them.
    cues: forest garden green patient grow fern leaf slow
  kingfisher:
    name: Kingfisher Flash
    colour: "#22c3cf"
    text: Less a colour than an event. You sit very still, and then you have the answer and are somewhere else.
    cues: quick idea river spark solved bright flight bird
  deep_water:
    name: Deep Water Blue
    colour: "#4f74e3"
    text: The blue beyond the harbour mouth. Your surface is calm because there is so much room underneath.
    cues: sea night rain deep blue listen tide sleep
  damson:
    name: Late Damson
    colour: "#a566d1"
    text: A purple with a bloom on it, sweet only after the cold. You like things that have a past, and tell them well.
    cues: autumn music poem secret dusk plum theatre story
  quince:
    name: Quince Blossom
    colour: "#f4a0b0"
    text: A pink that comes out on bare wood, before it is safe. You are tender on purpose, which is a kind of nerve.
    cues: gentle blossom child letter kindness hope tender mother
  first_frost:
    name: First Frost
    colour: "#bfe0f5"
    text: Almost white, and it shows the edge of every leaf. Things are clearer once you have been over them.
    cues: winter clear precise snow clean cold frost honest
