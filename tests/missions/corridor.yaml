format: 1
name: Two squads cross in a corridor two metres wide
terrain:
  flat: [60, 30]
  patches:
    - { ground: wall, from: [20, 0], to: [40, 14] }
    - { ground: wall, from: [20, 16], to: [40, 30] }
teams: { west: { side: 0 }, east: { side: 0 } }
units:
  - { type: rifleman, team: west, at: [12, 13], orders: [{ move: [52, 13] }] }
  - { type: rifleman, team: west, at: [12, 15], orders: [{ move: [52, 15] }] }
  - { type: rifleman, team: west, at: [12, 17], orders: [{ move: [52, 17] }] }
  - { type: rifleman, team: west, at: [10, 13], orders: [{ move: [50, 13] }] }
  - { type: rifleman, team: west, at: [10, 15], orders: [{ move: [50, 15] }] }
  - { type: rifleman, team: west, at: [10, 17], orders: [{ move: [50, 17] }] }
  - { type: rifleman, team: east, at: [48, 13], orders: [{ move: [8, 13] }] }
  - { type: rifleman, team: east, at: [48, 15], orders: [{ move: [8, 15] }] }
  - { type: rifleman, team: east, at: [48, 17], orders: [{ move: [8, 17] }] }
  - { type: rifleman, team: east, at: [50, 13], orders: [{ move: [10, 13] }] }
  - { type: rifleman, team: east, at: [50, 15], orders: [{ move: [10, 15] }] }
  - { type: rifleman, team: east, at: [50, 17], orders: [{ move: [10, 17] }] }
expect:
  - name: all from the west are through in 30 s
    seeds: 10
    actors: { team: west, when: 30s, x: at least 48, doing: hold }
  - name: and all from the east
    seeds: 10
    actors: { team: east, when: 30s, x: at most 12, doing: hold }
  - name: they take turns at a doorway one metre wide
    set:
      - "terrain.patches=[{ ground: wall, from: [30, 0], to: [31, 14] }, { ground: wall, from: [30, 15], to: [31, 30] }]"
    seeds: 10
    actors: { when: 45s, doing: hold }
