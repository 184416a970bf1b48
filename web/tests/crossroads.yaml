# The browser tests' battle. The lookout stands still in a corner, so that a test knows where to click.
format: 1
name: Crossroads
terrain:
  flat: [200, 120]
  patches:
    - { ground: wall, from: [80, 70], to: [120, 84] }
    - { ground: wall, from: [0, 100], to: [40, 104] }
    - { ground: wall, from: [36, 100], to: [40, 120] }
mode: { type: domination, score_limit: 100000, time_limit: 60m }
teams:
  red:
    spawns: [{ at: [50, 40], radius: 6 }]
    bots: { count: 4, classes: { rifleman: 1 } }
  blue:
    spawns: [{ at: [180, 40], radius: 6 }]
    bots: { count: 4, classes: { rifleman: 1 } }
capture_points:
  Well: { at: [60, 30], radius: 10 }
  Gate: { at: [150, 100], radius: 10 }
units:
  - { type: sniper, team: red, at: [16, 112] }
