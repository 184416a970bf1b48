format: 1
name: A company meets an enemy in a lane three metres wide
terrain:
  flat: [200, 43]
  patches:
    - { ground: wall, from: [40, 0], to: [90, 20] }
    - { ground: wall, from: [40, 23], to: [90, 43] }
teams:
  red: { spawns: [{ at: [20, 21.5], radius: 15 }], bots: { count: 120, classes: { rifleman: 1 } } }
  blue: {}
capture_points: { A: { at: [180, 21.5] } }
classes:
  dummy: { health: 1000000 }
units: [{ type: dummy, team: blue, at: [110, 21.5] }]
expect:
  - name: those in front make room instead of plugging the lane
    seeds: 5
    actors: { team: red, when: 60s, x: at most 70, doing: move, count: 0 }
  - name: a wide unit elsewhere does not scatter the spawn
    set: [teams.red.bots.count=30, classes.dummy.radius=4, "teams.red.spawns.0.radius=8", bots.arrivals_per_tick=30]
    actors: { team: red, when: 0.1s, near: [20, 21.5], within: 8.5, count: 30 }
