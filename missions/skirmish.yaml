# A round of Domination in a village by a river. Try: sitrep run missions/skirmish.yaml --picture battle.png
format: 1
name: Skirmish at the ford
terrain:
  flat: [320, 220]
  patches:
    # The river, with a bridge to the north, a ford in the middle and a bridge to the south.
    - { ground: water, from: [152, 0], to: [168, 220] }
    - { ground: open, from: [152, 176], to: [168, 184] }
    - { ground: mud, from: [152, 96], to: [168, 124] }
    - { ground: open, from: [152, 36], to: [168, 44] }
    # The west bank.
    - { ground: rough, from: [40, 150], to: [80, 210] }
    - { ground: wall, from: [96, 150], to: [112, 164] }
    - { ground: wall, from: [124, 190], to: [142, 204] }
    - { ground: wall, from: [128, 140], to: [140, 168] }
    - { ground: wall, from: [70, 96], to: [90, 124] }
    - { ground: wall, from: [112, 84], to: [132, 98] }
    - { ground: wall, from: [112, 118], to: [126, 128] }
    - { ground: wall, from: [84, 56], to: [104, 68] }
    - { ground: wall, from: [124, 50], to: [140, 72] }
    - { ground: wall, from: [122, 12], to: [138, 26] }
    # The east bank.
    - { ground: rough, from: [240, 10], to: [280, 70] }
    - { ground: wall, from: [208, 56], to: [224, 70] }
    - { ground: wall, from: [178, 16], to: [196, 30] }
    - { ground: wall, from: [180, 52], to: [192, 80] }
    - { ground: wall, from: [230, 96], to: [250, 124] }
    - { ground: wall, from: [188, 122], to: [208, 136] }
    - { ground: wall, from: [194, 92], to: [208, 102] }
    - { ground: wall, from: [216, 152], to: [236, 164] }
    - { ground: wall, from: [180, 148], to: [196, 170] }
    - { ground: wall, from: [182, 194], to: [198, 208] }
mode: { type: domination, score_limit: 1000, time_limit: 10m }
teams:
  red:
    spawns: [{ at: [16, 110], radius: 10 }]
    bots: { count: 24, classes: { rifleman: 6, mg: 2, sniper: 1, officer: 1 } }
  blue:
    spawns: [{ at: [304, 110], radius: 10 }]
    bots: { count: 24, classes: { rifleman: 6, mg: 2, sniper: 1, officer: 1 } }
capture_points:
  Mill: { at: [112, 180], radius: 12 }
  Chapel: { at: [104, 38], radius: 12 }
  Ford: { at: [160, 110], radius: 14 }
  Farm: { at: [216, 182], radius: 12 }
  Inn: { at: [208, 40], radius: 12 }
expect:
  - name: the round is fought to a finish, with points taken and losses on both sides
    seeds: 4
    reason: score
    events: { type: capture, count: at least 5 }
    teams: { red: { kills: at least 50 }, blue: { kills: at least 50 } }
