format: 1
name: Ten riflemen in a file, with friendly fire on
terrain: { flat: [120, 60] }
friendly_fire: true
teams: { red: {}, blue: {} }
classes:
  dummy: { health: 100000, speed: 0 }
units:
  - { type: rifleman, team: red, at: [20, 30] }
  - { type: rifleman, team: red, at: [22, 30] }
  - { type: rifleman, team: red, at: [24, 30] }
  - { type: rifleman, team: red, at: [26, 30] }
  - { type: mg, team: red, at: [28, 30] }
  - { type: rifleman, team: red, at: [30, 30] }
  - { type: rifleman, team: red, at: [32, 30] }
  - { type: officer, team: red, at: [34, 30] }
  - { type: rifleman, team: red, at: [36, 30] }
  - { type: rifleman, team: red, at: [38, 30] }
  - { type: dummy, team: blue, at: [70, 30] }
expect:
  - name: no ally is hit
    seeds: 20
    actors: { team: red, when: 30s, alive: 10, health: 100 }
  - name: they step aside for a clear shot; the front one alone would fire 25
    seeds: 5
    for: 30s
    teams: { red: { shots: at least 150 } }
  - name: in a passage one body wide only the front one fires
    set:
      - "terrain.patches=[{ ground: wall, from: [0, 0], to: [60, 29] }, { ground: wall, from: [0, 30], to: [60, 60] }]"
      - "units=[{ type: mg, team: red, at: [20, 29.5] }, { type: dummy, team: red, at: [30, 29.5] },
                { type: dummy, team: blue, at: [70, 29.5] }]"
      - friendly_fire=false
    for: 10s
    teams: { red: { shots: 0 } }
  - name: an ally beyond the target and behind a wall is not in the way
    set:
      - "terrain.patches=[{ ground: wall, from: [60, 0], to: [64, 60] }]"
      - classes.rifleman.speed=0
      - "units=[{ type: rifleman, team: red, at: [20, 30] }, { type: dummy, team: red, at: [80, 30] },
                { type: dummy, team: blue, at: [40, 30] }]"
    for: 2s
    teams: { red: { shots: at least 1 } }
  - name: one who cannot step aside turns on an enemy who is in the clear
    set:
      - classes.rifleman.speed=0
      - "units=[{ type: rifleman, team: red, at: [20, 10] }, { type: dummy, team: red, at: [25, 10] },
                { type: dummy, team: blue, at: [35, 10] }, { type: dummy, team: blue, at: [20, 55] }]"
    seeds: 5
    for: 2s
    teams: { red: { shots: at least 1 } }
