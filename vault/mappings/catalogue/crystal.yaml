title: Crystal
asks: What have time and pressure made of you?
needs: {connections: 12}
marker: crystal
questions:
  - text: Something good is ending. What do you do with the last day?
    choices:
      Keep it ordinary, so that nobody has to be brave.: lepidolite garnet
      Stay until they stack the chairs.: garnet zircon
      Throw it a party.: topaz labradorite
      Notice that something else has already begun.: moonstone labradorite
  - text: Nothing is asked of you for an hour.
    choices:
      I settle, like silt in a glass.: lepidolite moonstone
      I turn into someone that you have not met.: labradorite moonstone
      I go back over the record, and put a date right.: zircon garnet
      I find a patch of sun and somebody to share it with.: topaz lepidolite
  - text: Doubt knocks.
    choices:
      I let it in. It has such interesting angles.: labradorite topaz
      I ask to see its evidence.: zircon topaz
      I sleep on it. It is often a different shape by morning.: moonstone lepidolite
      It may knock. I gave my word.: garnet zircon
  - text: What is remembering for?
    choices:
      So that what happened stays what happened.: zircon garnet
      So that nobody I love is ever quite gone.: garnet moonstone
      So that it can stop hurting.: lepidolite moonstone
      So that I can see it again in another light.: labradorite zircon
  - text: Hold yourself up to the window. What is in there?
    choices:
      A slow glow that moves when I do.: moonstone labradorite
      Daylight, all the way through.: topaz lepidolite
  - text: In your own words, what has stayed the same in you through every change?
outcomes:
  lepidolite:
    name: Lepidolite
    text: A lilac mica, made of leaves thinner than paper. You take a blow one layer at a time, and people breathe more slowly beside you.
    cues: calm peace rest gentle breathe soothe soft patience
  labradorite:
    name: Labradorite
    text: Grey, until it is turned, and then a whole aurora. You keep your colours for those who trouble to change their angle.
    cues: hidden change curious imagination strange mystery wonder question
  moonstone:
    name: Moonstone
    text: Its light seems to float just under the surface. You go by tides and inklings, and have never mistaken a waning for an end.
    cues: moon dream intuition tide season begin night hope
  garnet:
    name: Garnet
    text: It is still there in the stream when the mountain has worn away. You love few things, and do not stop.
    cues: loyal promise love devotion friend family protect faithful
  topaz:
    name: Topaz
    text: Hard, clear and the colour of late afternoon. You say what you mean, and somehow it comes out as encouragement.
    cues: joy sun laugh generous honest bright celebrate humour
  zircon:
    name: Zircon
    text: The oldest pieces of the Earth are zircons, and they still know their age. You keep the true account, whatever has melted around it.
    cues: truth record history remember evidence archive ancient accurate
