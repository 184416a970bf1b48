format: 1
name: Three squads and three points
terrain: { flat: [300, 200] }
mode: { type: domination, score_limit: 10000, time_limit: 3m }
teams:
  red: { spawns: [{ at: [20, 100], radius: 8 }], bots: { count: 18, classes: { rifleman: 5, mg: 1 } } }
  blue: {}
capture_points:
  Near: { at: [80, 100], radius: 12 }
  North: { at: [140, 170], radius: 12 }
  South: { at: [140, 30], radius: 12 }
classes:
  scout: { health: 1000000 }
expect:
  - name: the commander spreads its squads, so all three points fall within 50 s
    seeds: 5
    for: 50s
    events: { type: capture, count: 3 }
  - name: the baseline sends all three to the nearest
    set: [teams.red.bots.commander=nearest]
    for: 10s
    events: { type: task, point: Near, count: 3 }
  - name: and then on to the nearest that it does not hold
    set: [teams.red.bots.commander=nearest]
    events: { type: capture, count: 3 }
  - name: once all is held and quiet, nobody is moved
    seeds: 5
    events: { type: task, during: after 80s, count: 0 }
  - name: a squad marches together
    set: [teams.red.bots.count=6, "capture_points.Near.at=[280, 100]", "capture_points.North.at=[290, 170]",
          "capture_points.South.at=[290, 30]"]
    seeds: 5
    actors: { team: red, when: 40s, near: [139, 100], within: 16 }
  - name: an enemy who paces in and out of sight of a point does not turn squads to and fro
    set:
      - teams.red.bots.count=12
      - "units=[{ type: scout, team: blue, at: [230, 170], orders: [{ move: [185, 170] }, { move: [230, 170] },
          { move: [185, 170] }, { move: [230, 170] }, { move: [185, 170] }, { move: [230, 170] }, { move: [185, 170] },
          { move: [230, 170] }, { move: [185, 170] }, { move: [230, 170] }, { move: [185, 170] }, { move: [230, 170] }] }]"
    seeds: 5
    events: { type: task, during: after 1m, count: at most 4 }
  - name: a lone squad leaves a quiet point for free ones 300 m off
    set:
      - terrain.flat=[700, 200]
      - teams.red.bots.count=6
      - mode.time_limit=5m
      - "capture_points={ A: { at: [40, 100] }, B: { at: [360, 100] }, C: { at: [660, 100] } }"
    events: { type: capture, count: 3 }
  - name: one squad guards a quiet point and the rest go on, though the next is six minutes off
    set:
      - terrain.flat=[1500, 200]
      - teams.red.bots.count=36
      - "capture_points={ Near: { at: [80, 100], radius: 12 }, Far: { at: [1400, 100], radius: 12 } }"
    seeds: 5
    actors: { when: 90s, near: [80, 100], within: 16, count: 6 }
