title: Signal
asks: Across a great deal of dark, how would we know that it was you?
marker: signal
questions:
  - text: A friend has gone quiet for a month.
    choices:
      I leave the porch light on, and make sure that they know it.: beacon pulse
      I send one small, silly thing every day.: pulse static
      I turn up at the door, with cake, talking.: flare signal_fire
      I find out who lives nearest, and we make a rota.: signal_fire beacon
  - text: In a crowded room, what do you pick up?
    choices:
      The sentence that somebody began and nobody heard.: echo beacon
      Everything, all at once, including the fridge.: static echo
      Who ought to meet whom.: signal_fire echo
      The moment that is about to happen.: flare static
  - text: Someone is frightened, at the other end of a bad line.
    choices:
      “I am here. I am not going anywhere.”: beacon signal_fire
      “So it is the waiting that is worst.”: echo pulse
      “Breathe with me. In. Out.”: pulse beacon
      I talk about nothing, softly, until they sleep.: static echo
  - text: One transmission of yours will reach another star.
    choices:
      One enormous, beautiful HELLO.: flare beacon
      The sound of an ordinary street, unedited.: static flare
      A heartbeat.: pulse flare
      “Pass it on.”: signal_fire flare
  - text: Something faint comes back.
    choices:
      I return it, note for note, so that they know it arrived.: echo signal_fire
      I hold my position, so that they can find me again.: beacon pulse
  - text: In your own words, what do you hope is left in a room after you have gone?
outcomes:
  beacon:
    name: Beacon
    text: You stay where you said you would be, and shine at the stated intervals. People who have not written for years still steer by you.
    cues: guide steady light safe harbour reliable home welcome
  echo:
    name: Echo
    text: You give people back what they said, with the meaning turned up. Many have first heard themselves in you.
    cues: listen heard understood reflect remember answer voice seen
  pulse:
    name: Pulse
    text: Small, regular and the proof of life. You do not make grand gestures. You make the next one, and the next.
    cues: daily rhythm habit routine heart breathe practice calm
  flare:
    name: Flare
    text: You go up rarely, and the whole bay turns to look. For a few seconds everybody can see exactly where they are.
    cues: sudden bright urgent spark excited bold laughter energy
  static:
    name: Static
    text: You are every station at once, and a little of the beginning of the universe. Those who stay and listen start to hear the music.
    cues: noise radio strange random rain fragment curious mystery
  signal_fire:
    name: Signal Fire
    text: You are lit so that the next hill will be. What you begin arrives a hundred miles away, in somebody else's hands.
    cues: together gather community warmth teach share fire courage
