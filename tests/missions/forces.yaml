format: 1
name: Bots arrive, fall and come back
terrain: { flat: [400, 60] }
bots: { respawn: 10s, arrivals_per_tick: 2 }
teams:
  red: { spawns: [{ at: [20, 30], radius: 8 }], bots: { count: 20, classes: { rifleman: 3, mg: 1 } } }
  blue: { spawns: [{ at: [380, 30], radius: 8 }], bots: { count: 20 } }
weapons:
  sure_shot: { damage: 1000, spread: 0, refire: 3600 }
classes:
  assassin: { weapon: sure_shot, health: 1000000, aim_time: 2 }
expect:
  - name: two arrive a tick, one for each team
    seeds: 4
    for: 0.5s
    teams: { red: { spawned: 10 }, blue: { spawned: 10 } }
  - name: the classes come in their shares
    actors: { team: red, type: mg, when: 2s, alive: 5 }
  - name: they appear within the spawn
    seeds: 4
    actors: { team: red, when: 2s, alive: 20, near: [20, 30], within: 8 }
  - name: a spawn that is too small spills over, and nobody is left out
    set: ["teams.red.spawns=[{ at: [20, 30], radius: 0 }]"]
    seeds: 4
    actors: { team: red, when: 5s, alive: 20, near: [20, 30], within: 15 }
  - name: one who falls is missing for the respawn time
    set: ["units=[{ type: assassin, team: blue, at: [50, 30] }]"]
    actors: { team: red, always: 3s to 12s, alive: 19 }
  - name: and then comes back
    set: ["units=[{ type: assassin, team: blue, at: [50, 30] }]"]
    for: 14s
    teams: { red: { deaths: 1, spawned: 21, alive: 20 } }
