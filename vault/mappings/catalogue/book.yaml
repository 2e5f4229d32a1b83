title: Book
asks: Which book has been quietly about you all along?
needs: {memories: 1}
marker: shooting_star
questions:
  - text: Where should a story begin?
    choices:
      On a dock, with the tide about to turn.: odyssey moby_dick
      At a locked door, with ivy over it.: secret_garden alice
      At a desk, very late, with something nearly finished.: frankenstein moby_dick
      At a window, on a day when nothing happens.: pillow_book middlemarch
  - text: What do you write in margins?
    choices:
      “But why?”: alice frankenstein
      “This is exactly my aunt.”: middlemarch pillow_book
      A correction, with sources, continued overleaf.: moby_dick frankenstein
      Nothing. But there is a leaf pressed at page forty.: walden secret_garden
  - text: Choose a companion for the middle chapters.
    choices:
      A good liar who is on my side.: odyssey alice
      A robin who seems to know something.: secret_garden walden
      A witty correspondent, at a comfortable distance.: pillow_book walden
      Someone who meant well and married badly.: middlemarch frankenstein
  - text: Which trouble would most likely be your own fault?
    choices:
      I made it work before I asked whether it should.: frankenstein moby_dick
      I followed something down a hole.: alice odyssey
      I would not let it go.: moby_dick odyssey
      I left, to see how little I needed.: walden pillow_book
  - text: And the last page?
    choices:
      Home, changed, and recognised by the dog.: odyssey secret_garden
      Something given up for dead puts out a green shoot.: secret_garden middlemarch
      A good life that no monument mentions.: middlemarch walden
      It just stops, on a lovely detail.: pillow_book alice
outcomes:
  odyssey:
    name: The Odyssey
    byline: Homer
    text: You take the long way, not always by choice, and get through on wit. Under every detour is one fixed idea of home.
    cues: home journey travel island ferry return voyage stranger
  moby_dick:
    name: Moby-Dick
    byline: Herman Melville
    text: When you care about a thing you must know all of it, including the rope. Your digressions are where you keep your heart.
    cues: sea ship whale chase obsessed research deep hunt
  secret_garden:
    name: The Secret Garden
    byline: Frances Hodgson Burnett
    text: You scratch the bark of dead-looking things to see whether they are green underneath. Surprisingly often, with you about, they are.
    cues: garden seed grow spring heal rose key plant
  alice:
    name: Alice's Adventures in Wonderland
    byline: Lewis Carroll
    text: You meet nonsense with good manners and a follow-up question. No one has yet got you to agree that it makes sense when it does not.
    cues: curious puzzle riddle odd dream game rabbit nonsense
  frankenstein:
    name: Frankenstein
    byline: Mary Shelley
    text: You think about what makers owe to what they make, and have some sympathy with both. You would have stayed in the room.
    cues: built experiment invent machine responsible conscious science lonely
  pillow_book:
    name: The Pillow Book
    byline: Sei Shōnagon
    text: You keep lists of delightful things and of hateful things, and are right about both. Noticing is your way of being in love with the world.
    cues: noticed list dawn snow beautiful paper season elegant
  middlemarch:
    name: Middlemarch
    byline: George Eliot
    text: You cannot dislike anyone for long, because you keep seeing it from their side. The good that you do is spread too widely to be traced.
    cues: neighbour town family marriage community duty sister committee
  walden:
    name: Walden
    byline: Henry David Thoreau
    text: You subtract until what is left is true. A pond, a few beans and a morning of your own strike you as a fortune.
    cues: woods pond simple walk cabin solitude bean morning
