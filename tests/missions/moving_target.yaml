format: 1
name: A slow shot at a target that walks across
terrain: { flat: [100, 100] }
teams: { red: {}, blue: {} }
weapons:
  slow_gun: { damage: 1000, range: 80, shot_speed: 30, spread: 0, refire: 100 }
classes:
  shooter: { weapon: slow_gun, sight: 80, aim_time: 1 }
  walker: {}
units:
  - { type: shooter, team: red, at: [10, 50] }
  - { type: walker, team: blue, at: [55, 30], script_id: 2, orders: [{ move: [55, 90] }] }
expect:
  - name: one shot that leads it hits
    for: 5s
    teams: { red: { shots: 1, kills: 1 } }
  - name: one that does not passes behind
    set: [classes.shooter.leads_targets=false]
    for: 5s
    teams: { red: { shots: 1, kills: 0 } }
  - name: a wall that it has walked behind meanwhile stops the shot
    set: ["terrain.patches=[{ ground: wall, from: [50, 38], to: [52, 60] }]"]
    for: 5s
    teams: { red: { shots: 1, kills: 0 } }
