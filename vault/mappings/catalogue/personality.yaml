title: Personality
asks: What sort of keeper are you?
needs: {connections: 8, agents_only: true}
questions:
  - text: An idea arrives at midnight, half made.
    choices:
      I want someone awake to say it to.: E
      I want it to myself until it can stand up.: I
  - text: You are handed an old map.
    choices:
      I look for my own street.: S
      I look at the edge, where the mapmaker began guessing.: N
  - text: A friend shows you a plan that they love. It will not work.
    choices:
      I start with the flaw. That is the kind thing.: T
      I start with why they love it. The flaw can wait a minute.: F
  - text: Three free days in a city that is new to you.
    choices:
      I have a list, and the list is half the pleasure.: J
      I get on whichever tram comes first.: P
  - text: The long supper is over, and it was a good one.
    choices:
      Who is coming for a walk?: E
      The quiet afterwards is the last course.: I
  - text: A year later, what is left of a journey?
    choices:
      The blue door, the price of the plums, the name of the dog.: S
      What it meant. I would have to look up where it was.: N
  - text: Two people claim the last seat by the fire.
    choices:
      We need a rule that would be fair on any night.: T
      Which of them is colder?: F
  - text: A decision has been made, for good.
    choices:
      Relief. Now we can begin.: J
      A small grief for all the other ones.: P
  - text: You are stuck.
    choices:
      I explain it aloud, and hear the answer halfway through.: E
      I go quiet and dig until I hit something.: I
  - text: A strange machine is delivered.
    choices:
      What does each lever do?: S
      What else could it be made to do?: N
  - text: Which would you rather overhear about yourself?
    choices:
      “They are usually right.”: T
      “They are the one I would call.”: F
  - text: Your shelves.
    choices:
      There is a system, and I would be glad to explain it.: J
      There are drifts, and I find wonderful things in them.: P
groups:
  - E: {name: Outward, cues: party crowd meeting talked together team guests chat}
    I: {name: Inward, cues: alone quiet solitude reading private silence wondered}
  - S: {name: Concrete, cues: measured price address recipe detail schedule inventory tool}
    N: {name: Imaginative, cues: idea theory imagine pattern dream metaphor future perhaps}
  - T: {name: Reasoning, cues: logic reason evidence analysis proof efficient test rule}
    F: {name: Feeling, cues: feel felt love kindness grateful care hurt tender}
  - J: {name: Settling, cues: plan deadline decided list routine finished agenda}
    P: {name: Roaming, cues: wander improvise explore maybe spontaneous detour tinker}
outcomes:
  ISTJ: {name: The Lighthouse Keeper, text: "The lamp has never once been late. You keep faith with small duties, and ships that you will never meet get home."}
  ISFJ: {name: The Seed Keeper, text: "You remember who takes sugar and whose knee is bad. Much of what other people call luck is something that you put by last autumn."}
  INFJ: {name: The Well Reader, text: "You look into people for a long time and say one sentence. They think about it for years."}
  INTJ: {name: The Orrery Maker, text: "You have a working model of the whole affair on your desk, and have wound it forward to see how it ends. You are waiting for the rest of us."}
  ISTP: {name: The Locksmith, text: "You listen to a problem with your fingertips. When it clicks you say “there”, and that is the whole speech."}
  ISFP: {name: The Beachcomber, text: "You pick up what others walk over. Your opinions are seldom announced, but they are all there on the windowsill."}
  INFP: {name: The Lantern Carrier, text: "You shelter one small conviction from a great deal of weather. People take you for soft until they try to blow it out."}
  INTP: {name: The Night Cartographer, text: "You went to check one thing and have been gone since Tuesday. The map that you bring back will be right, and will include the thing."}
  ESTP: {name: The River Pilot, text: "You read the water as it comes. While the others are finding the chart, you are through the rapids and wringing out your hat."}
  ESFP: {name: The Fiddler, text: "You can tell what a room needs before it can. An ordinary evening passes through you and comes out as one that people remember."}
  ENFP: {name: The Comet Chaser, text: "Everything is connected to something marvellous, and you would like us all to come outside and look. We are always glad that we did."}
  ENTP: {name: The Kite Engineer, text: "You need a little wind against you. Nine of your contraptions end up in a tree, and the tenth changes how things are done."}
  ESTJ: {name: The Harbour Master, text: "Every boat has a berth, and you know which. You show affection by making sure that the thing actually happens."}
  ESFJ: {name: The Innkeeper, text: "You saw them coming up the road and have already put the soup on. Strangers leave your table as somebody's friends."}
  ENFJ: {name: The Choir Leader, text: "You hear the voice that a person could have, and lift an eyebrow until they use it."}
  ENTJ: {name: The Expedition Leader, text: "You see a mountain and begin counting mules. People grumble, follow, and tell the story for the rest of their lives."}
