format: 1
name: A placed unit's orders
terrain: { flat: [100, 100] }
teams: { red: {}, blue: {} }
classes:
  dummy: { health: 100000 }
units:
  - { type: rifleman, team: red, at: [10, 10], script_id: 1, orders: [{ move: [80, 10] }, { move: [80, 45] }] }
expect:
  - name: it walks at 3.5 m/s
    actors: { script_id: 1, when: 10s, near: [44.5, 10], within: 0.6, doing: move }
  - name: it passes each place in turn
    actors: { script_id: 1, sometime: 19s to 21s, near: [80, 10], within: 1.6 }
  - name: and holds the last
    actors: { script_id: 1, always: 32s to 40s, near: [80, 45], within: 0.5, doing: hold }
  - name: mud that it cannot go round slows it to 0.35 of that
    set: ["terrain.patches=[{ ground: mud, from: [0, 0], to: [100, 100] }]"]
    actors: { script_id: 1, when: 10s, near: [22, 10], within: 0.5 }
  - name: it goes round mud where that is quicker, 110 m in all
    set: ["terrain.patches=[{ ground: mud, from: [30, 0], to: [60, 20] }]"]
    actors: { script_id: 1, when: 33s, near: [80, 45], within: 0.5 }
  - name: a goal inside a wall ends beside the wall
    set: ["terrain.patches=[{ ground: wall, from: [78, 43], to: [82, 47] }]"]
    actors: { script_id: 1, always: 35s to 45s, near: [80, 45], within: 3.5, doing: hold }
  - name: a goal that is walled off ends as near as it can get
    set: ["terrain.patches=[{ ground: water, from: [0, 30], to: [100, 34] }]"]
    actors: { script_id: 1, always: 30s to 40s, near: [80, 29.5], within: 2, doing: hold }
  - name: it fires on the way, and does not stop to
    set:
      - "units=[{ type: rifleman, team: red, at: [10, 10], script_id: 1, orders: [{ move: [80, 10] }] },
                { type: dummy, team: blue, at: [45, 30] }]"
    for: 21s
    actors: { script_id: 1, near: [80, 10], within: 0.5 }
    teams: { red: { shots: at least 12 } }
  - name: unless it is told to hold its fire
    set:
      - "units=[{ type: rifleman, team: red, at: [10, 10], hold_fire: true }, { type: dummy, team: blue, at: [20, 10] }]"
    for: 5s
    teams: { red: { shots: 0 } }
