format: 1
name: An enemy hides behind a wall on the point
terrain: { flat: [200, 100], patches: [{ ground: wall, from: [108, 42], to: [110, 58] }] }
mode: { type: domination, time_limit: 2m }
teams:
  red: { spawns: [{ at: [10, 50] }], bots: { count: 6 } }
  blue: {}
units: [{ type: rifleman, team: blue, at: [111, 50], hold_fire: true }]
capture_points: { A: { at: [100, 50], radius: 16 } }
expect:
  - name: the squad searches the point, and takes it
    seeds: 10
    events: { type: capture, team: red }
  - name: and then goes back to its posts
    seeds: 10
    actors: { team: red, near: [100, 50], within: 6, doing: hold }
  - name: a point whose centre is walled in is taken from outside the walls
    set:
      - units=[]
      - "terrain.patches=[{ ground: wall, from: [96, 46], to: [104, 54] }, { ground: open, from: [98, 48], to: [102, 52] }]"
    events: { type: capture, team: red }
