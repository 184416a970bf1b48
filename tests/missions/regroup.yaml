format: 1
name: A squad attacks a point that it cannot take
terrain: { flat: [400, 100] }
mode: { type: domination, score_limit: 100000, time_limit: 5m }
teams:
  red: { spawns: [{ at: [20, 50], radius: 5 }], bots: { count: 6, classes: { runner: 1 } } }
  blue: {}
weapons:
  cannon: { damage: 1000, range: 30, spread: 0, refire: 3, magazine: 1000 }
classes:
  runner: { speed: 3.5 }
  bunker: { health: 1000000, speed: 0, weapon: cannon }
units: [{ type: bunker, team: blue, at: [200, 50] }]
capture_points: { A: { at: [200, 50], radius: 10 } }
expect:
  - name: they fall three seconds apart, and go back together
    seeds: 5
    actors: { team: red, when: 100s, x: 100 to 130, count: 6 }
  - name: unless their commander does not wait
    set: [commanders.default.regroup=0]
    actors: { team: red, when: 100s, x: 100 to 130, count: at most 2 }
  - name: in the end it tries another point, however far
    set: ["capture_points.B={ at: [200, 1900] }", "terrain.flat=[400, 2000]", mode.time_limit=10m]
    seeds: 5
    events: { type: task, point: B, during: after 1m }
