format: 1
name: A sniper fires on a point from beyond rifle range
terrain: { flat: [200, 60] }
teams:
  red: { spawns: [{ at: [30, 30], radius: 2 }], bots: { count: 1, classes: { rifleman: 1 } } }
  blue: {}
capture_points:
  A: { at: [30, 30], radius: 8 }
weapons:
  sniper_rifle: { damage: 1, spread: 0 }
  rifle: { spread: 0 }
units:
  - { type: sniper, team: blue, at: [115, 30], script_id: 1 }
expect:
  - name: the guard closes to its own range and kills it
    seeds: 5
    actors: { script_id: 1, when: 45s, alive: 0 }
  - name: and goes back to its post
    seeds: 5
    actors: { team: red, when: 60s, near: [30, 30], within: 2, doing: hold }
