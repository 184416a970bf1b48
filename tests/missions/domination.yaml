format: 1
name: The rules of Domination
terrain: { flat: [300, 60] }
mode: { type: domination, score_limit: 30, time_limit: 100s }
teams: { red: {}, blue: {} }
capture_points:
  A: { at: [20, 30], radius: 10 }
  B: { at: [280, 30], radius: 10 }
units:
  - { type: rifleman, team: red, at: [20, 30] }
expect:
  - name: one soldier takes a neutral point in 20 s, and 30 s of holding it win
    events: { type: capture, point: A, team: red, during: 20s to 20s, count: 1 }
    winner: red
    reason: score
    duration: 49s to 49s
  - name: two take it in 10 s
    set: ["units=[{ type: rifleman, team: red, at: [20, 30] }, { type: rifleman, team: red, at: [22, 30] }]"]
    events: { type: capture, during: 10s to 10s, count: 1 }
  - name: nothing moves while an enemy is on it too, and a tie at the time limit is a draw
    set:
      - "units=[{ type: rifleman, team: red, at: [20, 30], hold_fire: true },
                { type: rifleman, team: red, at: [18, 30], hold_fire: true },
                { type: rifleman, team: blue, at: [24, 30], hold_fire: true }]"
    events: { type: capture, count: 0 }
    winner: none
    reason: time
    duration: 100s to 100s
  - name: one point each scores for neither
    set: ["units=[{ type: rifleman, team: red, at: [20, 30] }, { type: rifleman, team: blue, at: [280, 30] }]"]
    teams: { red: { score: 0 }, blue: { score: 0 } }
    events: { type: capture, count: 2 }
  - name: a kill scores 5
    set: ["units=[{ type: rifleman, team: red, at: [100, 30] }, { type: rifleman, team: blue, at: [110, 30], hold_fire: true }]"]
    teams: { red: { score: 5, kills: 1 } }
    winner: red
    reason: time
  - name: allies share their points and their score
    set:
      - "teams={ red: { side: 1 }, blue: { side: 1 }, green: {} }"
      - "units=[{ type: rifleman, team: red, at: [20, 30] }, { type: rifleman, team: blue, at: [280, 30] }]"
    duration: 34s to 34s
    teams: { red: { score: 30 }, blue: { score: 30 }, green: { score: 0 } }
