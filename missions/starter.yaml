# A round of Domination to build on. `sitrep reference` lists every key.
# Distances are metres, with x east and y north from the south-west corner. A time is seconds, or like 2m30s.
format: 1
name: Starter

# An open field with some cover. For a Moving AI map instead: terrain: { grid: town.map, cell: 1.5 }
terrain:
  flat: [240, 160]
  patches:
    - { ground: wall, from: [60, 64], to: [72, 96] }
    - { ground: wall, from: [168, 64], to: [180, 96] }
    - { ground: wall, from: [104, 50], to: [136, 54] }
    - { ground: wall, from: [104, 106], to: [136, 110] }
    - { ground: mud, from: [20, 120], to: [70, 150] }
    - { ground: mud, from: [170, 10], to: [220, 40] }

# The side that holds the most points scores each second.
mode: { type: domination, score_limit: 500, time_limit: 5m }
capture_points:
  North: { at: [120, 135], radius: 12 }
  Centre: { at: [120, 80], radius: 12 }
  South: { at: [120, 25], radius: 12 }

bots: { respawn: 10s }
teams:
  red:
    spawns: [{ at: [15, 80], radius: 10 }]
    bots: { count: 18, classes: { rifleman: 4, mg: 1, scout: 1 } } # How common each class is.
  blue:
    spawns: [{ at: [225, 80], radius: 10 }]
    bots: { count: 18, classes: { rifleman: 4, mg: 1, scout: 1 } }

# Add classes and weapons here, or name a built-in one to change some of its fields.
classes:
  scout: { weapon: carbine, speed: 4.5, health: 80 }

# `sitrep test` fights the battle and checks these.
expect:
  - name: a point is taken within two minutes
    events: { type: capture, during: before 2m, count: at least 1 }
  - name: both teams draw blood
    seeds: 4
    teams: { red: { kills: at least 1 }, blue: { kills: at least 1 } }
  - name: numbers tell
    set: [teams.blue.bots.count=4]
    winner: red
