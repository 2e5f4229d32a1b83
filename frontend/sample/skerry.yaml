# The sample vault. Everyone in it is invented. `days` is how long ago; `by` is an agent, or else the vault's owner.
# A memory is referred to by its title, or by its `name` if it has none.
name: Skerry Light (sample)
agents: [Scribe, Tinker, Almanac]
trash: [Shopping list]

memories:
  - title: Skerry Light
    type: core
    days: 400
    tags: place
    pinned: true
    content: |-
      A lighthouse on a tidal island, dark since 1987, which we are turning into a **public observatory**. [[Maren Holt]] holds the lease, [[Tobias Quill]] keeps things turning, and [[Biscuit]] supervises.

      > A lighthouse tells you where you are. So does the sky.

      ## Where things are

      | floor | was | is |
      |---|---|---|
      | lantern room | the lamp | [[the dome]] and [[the Heron]] |
      | watch room | the keeper's desk | [[the keeper's logbooks]] |
      | ground | oil store | kitchen, and home of [[cardamom buns]] |

      Start with [[what we are for]]. Never set out without checking [[the causeway]].
  - title: What we are for
    type: core
    days: 398
    tags: values
    pinned: true
    content: >-
      Everyone who crosses to [[Skerry Light]] looks through the telescope before they leave. Nobody pays to see the
      sky. We would rather show one person Saturn properly than hurry ten past it. See [[open nights]] and [[the first
      look]].
  - title: House rules
    type: core
    days: 396
    tags: values, safety
    pinned: true
    content: |-
      1. Only [[red light]] above the first floor.
      2. Nobody crosses [[the causeway]] alone after dark.
      3. Write it down, even if it was cloudy: [[the observing log]].
      4. [[Biscuit]] has right of way on the stairs.
  - title: Maren Holt
    type: fact
    days: 395
    tags: people
    content: >-
      Retired ferry pilot, and the founder. Signed [[the lease]] on her seventieth birthday. Knows every rock in the
      sound by a rude name. Maren prefers a phone call to any kind of message.
  - title: Tobias Quill
    type: fact
    days: 390
    tags: people
    content: >-
      Clockmaker. Came to look at [[the clockwork drive]] for an afternoon and has not really left. Takes his tea
      black, and forgets it somewhere on the stairs.
  - title: Biscuit
    type: fact
    days: 388
    tags: people, cat
    content: >-
      A ginger cat of no fixed opinion, who came with [[Skerry Light]]. Sleeps in the eyepiece case. Biscuit is fed at
      dusk, once, whatever he tells you.
  - title: The causeway
    type: fact
    days: 386
    tags: tides, safety
    pinned: true
    content: >-
      Six hundred metres of cobbles and weed. The causeway is safe for two hours either side of low water. [[Almanac's
      tide tables]] has the times; [[spring tides]] come in faster than you can walk.
  - title: The lease
    type: fact
    days: 384
    tags: place, money
    content: >-
      Twenty-five years from the Harbour Trust. The rent is one pound a year and a jar of marmalade. We must keep the
      tower white and [[the foghorn]] silent.
  - title: The day we got the keys
    type: episode
    days: 370
    tags: place
    content: >-
      Eleven keys, and the one that worked was under a flowerpot. [[Maren Holt]] climbed all 114 steps without
      stopping. At the top we found [[the Fresnel lens]] under a bedsheet, and [[Biscuit]] on top of it.
  - title: A hundred and fourteen steps of doubt
    type: emotion
    days: 369
    tags: journal
    content: >-
      Lay awake after [[the day we got the keys]]. The roof leaks, we have no telescope, and none of us has ever built
      a dome. Oddly happy.
  - title: The Fresnel lens
    type: fact
    days: 360
    tags: history, optics
    content: >-
      Second order, made in 1874, with 212 prisms, of which three are chipped. It now stands in the hall of [[Skerry
      Light]], where it throws rainbows at the coats.
  - title: The keeper's logbooks
    type: fact
    days: 355
    by: Scribe
    tags: history
    content: >-
      Forty-one volumes, found in the watch room. Mostly wind and oil, but [[Agnes Marwick]] filled the margins with
      stars.
  - title: Agnes Marwick
    type: fact
    days: 350
    by: Scribe
    tags: history, people
    content: >-
      Assistant keeper from 1908 to 1931, unpaid. Her notes in [[the keeper's logbooks]] record [[the comet of 1910]],
      63 nights of [[aurora]], and one opinion of the inspector.
  - title: The comet of 1910
    type: episode
    days: 349
    by: Scribe
    tags: history, comets
    content: >-
      From [[Agnes Marwick]], 22 January: *“A second light in the west tonight, with a long tail. Better kept than
      ours.”*
  - title: The dome
    type: concept
    days: 340
    by: Tinker
    project: dome
    tags: building
    content: |-
      A four-metre shell of larch and copper that turns on the old lamp's rails. It is driven by [[the clockwork drive]], and shelters [[the Heron]].

      - [x] Ribs
      - [x] Copper skin
      - [ ] Stop [[the leak over the north rib]]
  - title: The clockwork drive
    type: fact
    days: 335
    by: Tinker
    project: dome
    tags: building, clockwork
    content: >-
      It turned the lamp once a minute. [[Tobias Quill]] cut new gears so that it turns once in [[a sidereal day]].
      The drive needs winding every 40 minutes.
    edits:
      - content: |-
          It turned the lamp once a minute. [[Tobias Quill]] cut new gears so that it turns once in [[a sidereal day]]. With the longer chain, the drive needs winding every 90 minutes.

          Twelve turns of the crank, and stop when the bell rings.
      - tags: building, clockwork, routine
  - title: A sidereal day
    type: concept
    days: 333
    by: Almanac
    tags: sky
    content: >-
      23 hours, 56 minutes and 4 seconds: one turn of the Earth against the stars. The missing four minutes are why
      [[Orion]] rises earlier every night.
  - title: A mirror in a barn
    type: episode
    days: 320
    tags: telescope
    content: >-
      A farmer's widow rang [[Maren Holt]] about “a big shaving mirror”. It was a hand-figured telescope mirror,
      wrapped in a quilt since 1974. It became [[the Heron]].
  - title: The Heron
    type: fact
    days: 310
    by: Tinker
    project: dome
    tags: telescope, optics
    pinned: true
    content: >-
      Our telescope: a Newtonian reflector, grey, long-legged and very still. The label on the crate says that the
      mirror is 40 cm across. Needs [[collimation]] after every gale.
  - title: Collimation
    type: concept
    days: 305
    by: Tinker
    project: dome
    tags: telescope, routine
    content: |-
      Lining up the mirrors of [[the Heron]].

      1. Centre a bright star, and defocus it.
      2. If the dark spot is off-centre, turn the screw *opposite* the bulge.
      3. An eighth of a turn is plenty.

      Collimate before every open night.
  - title: Priya Raman
    type: fact
    days: 300
    tags: people
    content: >-
      Teaches physics on the mainland, and runs [[open nights]]. Can explain [[light-travel time]] with a biscuit tin.
      Priya is allergic to hazelnuts.
  - title: Dark adaptation
    type: concept
    days: 290
    by: Almanac
    tags: sky, teaching
    content: >-
      Eyes take about half an hour to open fully to the dark, and one phone screen to close again. Hence [[red
      light]], and [[averted vision]] once they have.
  - title: Red light
    type: concept
    days: 289
    by: Almanac
    tags: safety, teaching
    content: >-
      The eye's night cells barely notice red, so it spares [[dark adaptation]]. Only red torches are allowed in the
      dome. Ours are bicycle lamps.
  - title: Averted vision
    type: concept
    days: 288
    by: Almanac
    tags: sky, teaching
    content: >-
      To see something faint, look a little to one side of it. Works on [[the Andromeda Galaxy]] and, says [[Maren
      Holt]], on most problems.
  - title: Seeing
    type: concept
    days: 280
    by: Almanac
    tags: sky, weather
    content: >-
      How still the air is. A clear night can have bad seeing: when stars twinkle prettily, [[Saturn]] boils. Ours is
      best just after [[sea fog]] lifts.
  - title: Sea fog
    type: concept
    days: 275
    by: Almanac
    tags: weather
    content: >-
      Warm air over cold water. It usually lies thirty metres deep, and [[the dome]] stands at thirty-four, so on the
      best nights we float.
  - title: Spring tides
    type: concept
    days: 270
    by: Almanac
    tags: tides, safety
    content: >-
      The biggest tides, a day or two after new and full [[the Moon|Moon]]. So the darkest skies come with the fastest
      water over [[the causeway]].
  - title: Almanac's tide tables
    type: fact
    days: 268
    by: Almanac
    tags: tides, routine
    content: >-
      Worked out each Sunday from the harbour's tables, and pinned inside the door. Low water here is 25 minutes after
      the harbour's.
  - title: Raising the dome
    type: episode
    days: 255
    project: dome
    tags: building
    content: >-
      Nineteen volunteers, two ropes and one low tide. [[The dome]] hung in the air for a very long minute, then sat
      down on its rails as if it had always lived there. [[Odile Faure]] brought buns.
  - title: The minute it hung there
    type: emotion
    days: 254
    tags: journal
    content: >-
      I did not breathe during [[raising the dome]]. [[Tobias Quill]] says that he was calm, but he had bitten through
      his pencil.
  - title: Odile Faure
    type: fact
    days: 250
    tags: people, kitchen
    content: >-
      The baker. Rows over when [[the causeway]] is under. Inventor of our [[cardamom buns]], and the first to see
      [[noctilucent clouds]] from the gallery.
  - title: Cardamom buns
    type: fact
    days: 248
    by: Scribe
    tags: kitchen, recipes
    content: |-
      Makes 24.

      | what | how much |
      |---|---|
      | flour | 750 g |
      | butter | 150 g |
      | cardamom | more than seems wise |

      Knot them into spirals, like [[the Whirlpool Galaxy]]. The buns contain no nuts.
  - title: First light
    type: episode
    days: 240
    tags: telescope, milestones
    pinned: true
    content: >-
      At 23:12 we pointed [[the Heron]] at [[Vega]] and saw a small, furious diamond. Then [[the Ring Nebula]]. Nobody
      said anything useful for an hour.
  - title: After first light
    type: emotion
    days: 239
    tags: journal
    content: >-
      Walked back over [[the causeway]] at dawn, wet to the knees. I keep thinking that [[Agnes Marwick]] should have
      had the first look. [[First light]] was hers as much as ours.
  - title: Vega
    type: fact
    days: 238
    by: Almanac
    tags: sky, stars
    content: >-
      Blue-white, 25 light-years away, nearly overhead in summer. Our favourite star for [[collimation]].
  - title: The Ring Nebula
    type: fact
    days: 237
    by: Almanac
    tags: sky, deep-sky
    content: >-
      A dying star's smoke ring, not far from [[Vega]]. Small and grey, and better with [[averted vision]].
  - title: The observing log
    type: concept
    days: 230
    by: Scribe
    tags: routine
    content: >-
      One line a night, in the manner of [[the keeper's logbooks]]: date, wind, [[seeing]], what we saw, who came.
      “Cloud” is a complete entry.
  - title: Open nights
    type: concept
    days: 220
    project: open nights
    tags: visitors
    content: >-
      Free, for twelve visitors at a time, led by [[Priya Raman]]. Cocoa first, while [[dark adaptation]] does its
      work; then [[the first look]].
  - title: Choosing a night
    type: episode
    days: 219
    by: Scribe
    project: open nights
    tags: visitors, meetings
    content: >-
      After some argument: open nights are on Fridays, when the school bus runs late. See [[open nights]].
  - title: The first look
    type: concept
    days: 215
    project: open nights
    tags: visitors, teaching
    content: >-
      Always begin with [[Saturn]] or [[the Moon]]. Say nothing until the visitor does. Most of them say “oh”.
  - title: Saturn
    type: fact
    days: 210
    by: Almanac
    tags: sky, planets
    content: >-
      The one that people think is a sticker on the lens. Use the 9 mm eyepiece on [[the Heron]] when the [[seeing]]
      allows.
  - title: The Moon
    type: fact
    days: 208
    by: Almanac
    tags: sky
    content: >-
      Best along the line between day and night, where the mountains have shadows. Ruins everything else for a week
      each month.
  - title: Noctilucent clouds
    type: episode
    days: 200
    by: Scribe
    tags: weather, sky
    content: >-
      Electric-blue ripples in the north at one in the morning, eighty kilometres up. [[Odile Faure]] saw them on her
      way to light the ovens, and woke everyone.
  - title: The boy who checked the other end
    type: episode
    days: 190
    by: Scribe
    project: open nights
    tags: visitors
    content: >-
      Wren, aged seven, looked at [[Saturn]], then walked round to the front of [[the Heron]] to find the picture.
      Finding none, he sat down on the floor.
  - title: Why we do it
    type: emotion
    days: 189
    tags: journal
    content: >-
      I would sign [[the lease]] again for [[the boy who checked the other end]] alone.
  - title: Light-travel time
    type: concept
    days: 170
    by: Scribe
    tags: teaching
    content: >-
      To look far is to look back. [[The Moon]] is a second ago, [[Saturn]] is around teatime, and [[the Andromeda
      Galaxy]] is before there were people like us.
  - title: Meteors on the gallery
    type: episode
    days: 150
    by: Scribe
    project: open nights
    tags: sky, visitors
    content: >-
      Counted 143 Perseids, lying in a ring with our heads together. Ran out of [[cardamom buns]] by midnight. It is
      all in [[the observing log]].
  - title: The Andromeda Galaxy
    type: fact
    days: 130
    by: Almanac
    tags: sky, deep-sky
    content: >-
      Two and a half million light-years away, and visible from the doorstep with no telescope at all, given [[dark
      adaptation]].
  - title: The Whirlpool Galaxy
    type: fact
    days: 120
    by: Almanac
    tags: sky, deep-sky
    content: >-
      Two galaxies holding hands, under the handle of the Plough. [[The Heron]] shows the arms on perhaps five nights
      a year.
  - title: The October gale
    type: episode
    days: 100
    by: Tinker
    project: dome
    tags: weather, building
    content: >-
      Gusts of 71 knots. [[The dome]] turned itself to face the wind and held. We lost the gutter and a bucket, and
      gained [[the leak over the north rib]].
  - title: Listening to the copper
    type: emotion
    days: 99
    tags: journal
    content: >-
      Sat on the stairs all through [[the October gale]] with [[Biscuit]] inside my coat. Have never been so
      frightened for a roof.
  - title: The leak over the north rib
    type: fact
    days: 95
    by: Tinker
    project: dome
    tags: building, to-do
    content: >-
      Drips only in a north-easterly, and only on [[Tobias Quill]]. Tried so far: tar, solder, reasoning with it. The
      dome stays shut when the wind is over 30 knots.
  - title: The foghorn
    type: fact
    days: 80
    tags: history, clockwork
    content: >-
      Disconnected, as [[the lease]] demands. [[Tobias Quill]] has oiled it anyway.
  - title: Moving to Saturdays
    type: episode
    days: 62
    by: Scribe
    project: open nights
    tags: visitors, meetings
    content: >-
      The late bus has been cut, so from this month open nights are on Saturdays. [[Priya Raman]] will tell the
      school. This replaces [[Choosing a night]].
  - title: Aurora
    type: episode
    days: 50
    by: Scribe
    tags: sky, milestones
    content: >-
      Green curtains from the horizon to [[Vega]], for two hours. That makes 64, counting those of [[Agnes Marwick]].
      We wrote it in her margin.
  - title: Too much sky
    type: emotion
    days: 49
    tags: journal
    content: >-
      [[Maren Holt]] cried at the [[aurora]], and said that it was the wind.
  - title: Measuring the mirror
    type: episode
    days: 35
    by: Tinker
    project: dome
    tags: telescope, optics
    content: >-
      Had [[the Heron]] in pieces for washing, and put a tape across it. The mirror is 38 cm across. The crate was
      boasting.
  - title: Orion
    type: fact
    days: 30
    by: Almanac
    tags: sky, stars
    content: >-
      The winter's signpost. The middle “star” of the sword is a nursery of new ones, and the only nebula in which
      visitors see colour.
  - title: Shopping list
    type: fact
    days: 28
    tags: to-do
    content: >-
      Lamp oil (joke). Cocoa. Red tape, the literal kind.
  - title: A radio telescope from the foghorn
    type: concept
    days: 21
    tags: ideas
    content: >-
      The horn of [[the foghorn]] is nearly the right shape to hear hydrogen, and would be perfectly silent. Works
      through [[sea fog]]. Do not tell [[Tobias Quill]] until the leak is fixed.
  - thread: Planning the comet weekend
    speaker: Priya
    days: 9
    by: Scribe
    project: open nights
    content: >-
      Forty people have asked about the comet. Could we open two nights running?
  - thread: Planning the comet weekend
    speaker: Maren
    days: 9
    by: Scribe
    project: open nights
    content: >-
      Only if the tide agrees. I am not fishing astronomers out of the sound again.
  - name: tide turn
    thread: Planning the comet weekend
    speaker: Almanac
    days: 9
    by: Scribe
    project: open nights
    content: >-
      Low water is at 20:40 on Saturday and 21:25 on Sunday, so [[the causeway]] is open on both evenings. The comet
      sets at about 22:00.
  - name: stairs turn
    thread: Planning the comet weekend
    speaker: Tobias
    days: 9
    by: Scribe
    project: open nights
    content: >-
      The drive will manage. The stairs will not: let's say no more than ten visitors in the dome at once.
  - thread: Planning the comet weekend
    speaker: Odile
    days: 9
    by: Scribe
    project: open nights
    content: >-
      Then I am making comet buns. Same as usual, but with a tail.
  - name: last turn
    thread: Planning the comet weekend
    speaker: Priya
    days: 9
    by: Scribe
    project: open nights
    content: >-
      Both nights, then, in groups of ten. I'll write up [[comet weekend]].
  - title: Comet weekend
    type: concept
    days: 8
    by: Scribe
    project: open nights
    tags: visitors, comets, to-do
    pinned: true
    content: |-
      Two [[open nights]] in a row, for the brightest comet since [[the comet of 1910]].

      - [x] Tides checked
      - [ ] [[Collimation]] on Friday
      - [ ] 96 [[cardamom buns]], with tails
      - [ ] Shut [[Biscuit]] out of the eyepiece case
  - title: Nervous about the crowd
    type: emotion
    days: 5
    tags: journal
    content: >-
      Forty people is more than came in our whole first month. What if it is cloudy for [[comet weekend]]? Maren says:
      then they get buns and a lighthouse.
  - title: A letter from the harbour office
    type: episode
    days: 3
    by: Almanac
    tags: tides, safety
    content: >-
      Since the dredging, the channel fills sooner. They now advise crossing [[the causeway]] only within 90 minutes
      of low water.
  - title: The leak, found at last
    type: episode
    days: 2
    by: Tinker
    project: dome
    tags: building
    content: >-
      It was never the rib. Rain runs down the lightning rod and in at a bolt hole. One copper washer should end [[the
      leak over the north rib]].
  - title: First sight of the comet
    type: episode
    days: 1
    by: Almanac
    tags: comets, sky
    content: >-
      Low in the west at dusk, with a tail as long as a thumb at arm's length. Steady [[seeing]], no fog. Entered in
      [[the observing log]], in time for [[comet weekend]].

connections:
  - [A mirror in a barn, led to, First light]
  - [Raising the dome, led to, First light]
  - [The October gale, caused, The leak over the north rib]
  - [Measuring the mirror, corrects, The Heron]
  - [First sight of the comet, echoes, The comet of 1910]
  - [The first look, puts into practice, What we are for]
  - [A letter from the harbour office, questions, Almanac's tide tables]
  - [last turn, led to, Comet weekend]
  - [stairs turn, concerns, The dome]
  - [Skerry Light, is governed by, House rules]
  - [The Fresnel lens, inspired, Red light]

# One with no `outcome` waits. One with an `operation` acts on the last record of its subject and attribute.
claims:
  - kind: value
    subject: Skerry Light
    attribute: admission
    statement: Nobody pays to see the sky.
    memory: What we are for
    quote: Nobody pays to see the sky.
    outcome: ratified
    days: 398
    reason: It is the whole point.
  - by: Scribe
    kind: fact
    subject: Skerry Light
    attribute: rent
    statement: The rent is one pound a year and a jar of marmalade.
    memory: The lease
    quote: The rent is one pound a year and a jar of marmalade.
    outcome: ratified
    days: 384
  - by: Almanac
    kind: constraint
    subject: The causeway
    attribute: safe crossing
    statement: The causeway is safe for two hours either side of low water.
    memory: The causeway
    quote: safe for two hours either side of low water
    outcome: ratified
    days: 386
    reason: Maren has walked it for fifty years.
  - by: Scribe
    kind: procedure
    subject: Biscuit
    attribute: feeding
    statement: Biscuit is fed once a day, at dusk, whatever he tells you.
    memory: Biscuit
    quote: Biscuit is fed at dusk, once, whatever he tells you.
    outcome: ratified
    days: 388
  - by: Scribe
    kind: preference
    subject: Maren Holt
    attribute: contact
    statement: Maren prefers a phone call to a message.
    memory: Maren Holt
    quote: Maren prefers a phone call to any kind of message.
    outcome: ratified
    days: 395
  - by: Scribe
    kind: constraint
    subject: Priya Raman
    attribute: allergy
    statement: Priya is allergic to hazelnuts.
    memory: Priya Raman
    quote: Priya is allergic to hazelnuts.
    outcome: ratified
    days: 300
  - by: Almanac
    kind: constraint
    subject: The dome
    attribute: lighting
    statement: Only red torches are allowed in the dome.
    memory: Red light
    quote: Only red torches are allowed in the dome.
    outcome: ratified
    days: 289
  - by: Tinker
    kind: constraint
    subject: The dome
    attribute: wind limit
    statement: The dome stays shut when the wind is over 30 knots.
    memory: The leak over the north rib
    quote: The dome stays shut when the wind is over 30 knots.
    outcome: ratified
    days: 95
    project: dome
  - by: Tinker
    kind: fact
    subject: The Heron
    attribute: aperture
    statement: The Heron's mirror is 40 cm across.
    memory: The Heron
    quote: the mirror is 40 cm across
    outcome: ratified
    days: 310
    project: dome
  - by: Tinker
    kind: fact
    subject: The Heron
    attribute: aperture
    statement: The Heron's mirror is 38 cm across.
    memory: Measuring the mirror
    quote: The mirror is 38 cm across.
    outcome: ratified
    operation: revise
    project: dome
    reason: A tape measure outranks a crate.
  - by: Scribe
    kind: fact
    subject: Open nights
    attribute: day
    statement: Open nights are on Fridays.
    memory: Choosing a night
    quote: open nights are on Fridays
    outcome: ratified
    days: 219
    project: open nights
  - by: Scribe
    kind: fact
    subject: Open nights
    attribute: day
    statement: Open nights are on Saturdays.
    memory: Moving to Saturdays
    quote: from this month open nights are on Saturdays
    outcome: ratified
    days: 62
    project: open nights
    operation: supersede
    reason: Agreed with Priya and the school.
  - by: Tinker
    kind: goal
    subject: The foghorn
    attribute: future
    statement: The foghorn should sound again.
    memory: The foghorn
    quote: has oiled it anyway
    outcome: rejected
    reason: The lease says no. Nice try.
  - by: Almanac
    kind: constraint
    subject: The causeway
    attribute: safe crossing
    statement: The causeway is safe for 90 minutes either side of low water.
    memory: A letter from the harbour office
    quote: only within 90 minutes of low water
  - by: Tinker
    kind: procedure
    subject: The clockwork drive
    attribute: winding
    statement: The clockwork drive needs winding every 90 minutes.
    memory: The clockwork drive
    quote: the drive needs winding every 90 minutes
    project: dome
  - by: Scribe
    kind: constraint
    subject: The dome
    attribute: capacity
    statement: No more than ten visitors may be in the dome at once.
    memory: stairs turn
    quote: no more than ten visitors in the dome at once
    project: open nights
  - by: Almanac
    kind: fact
    subject: The causeway
    attribute: tide offset
    statement: Low water at the causeway is 25 minutes after the harbour's.
    memory: Almanac's tide tables
    quote: Low water here is 25 minutes after the harbour's.

journal:
  - summary: The leak is found, and it was never the rib
    type: observation
    happened: Tobias poured a kettle over the shutter, and it came out by the stairs.
    learned: Water arrives a long way from where it gets in.
    mood: relieved
    memories: ["The leak, found at last"]
  - summary: Sixty people have asked about the comet
    felt: Glad, and then I counted the stairs.
    decided: Ten at a time, and cocoa for the queue.
    mood: nervous
    memories: [Comet weekend]
    shared: true
  - summary: The beam was turning again, and it lit the stars one by one
    type: dream
    mood: calm
  - by: Scribe
    summary: I wrote down the forecast as if it had happened
    type: decision
    decided: From now on I give the source of anything about the future.
    mood: chastened

compost:
  - memory: I promised a visitor the aurora, and it rained until four.
    type: boundary
    lesson: I promise the telescope, and never the sky.

mail:
  - by: Almanac
    subject: Saturday's tide
    body: The causeway closes twenty minutes before the last visitors are due to leave. Shall we start earlier?

board:
  - by: Tinker
    body: The drive is oiled. If it ticks twice, leave it alone; that is the new pawl settling in.
  - body: Whoever has the red torch, the stairs would like it back.
