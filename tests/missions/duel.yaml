format: 1
name: One rifleman and one target
terrain: { flat: [120, 40] }
teams: { red: {}, blue: {} }
weapons:
  test_rifle: { damage: 10, range: 60, spread: 0, moving_spread: 0, refire: 1, magazine: 4, reload: 5 }
classes:
  shooter: { weapon: test_rifle, sight: 60, aim_time: 0.5 }
  dummy: { health: 1000 }
units:
  - { type: shooter, team: red, at: [10, 20], script_id: 1 }
  - { type: dummy, team: blue, at: [50, 20], script_id: 2 }
expect:
  - name: it aims before it fires
    for: 0.45s
    teams: { red: { shots: 0 } }
  - name: shots at 0.5, 1.5, 2.5 and 3.5 s empty the magazine, and the reload lasts until 8.5 s
    for: 8.4s
    teams: { red: { shots: 4 } }
    actors: { script_id: 1, always: 3.6s to 8.4s, doing: reload }
  - name: it fires again after the reload
    for: 9s
    actors: { script_id: 2, health: 950 }
  - name: a burst is followed by its pause, so shots come at 0.5, 0.6, 0.7 and 2.8 s
    set: [weapons.test_rifle.refire=0.1, weapons.test_rifle.burst=3, weapons.test_rifle.burst_pause=2]
    for: 2.7s
    teams: { red: { shots: 3 } }
  - name: a shot takes time to fly, 2 s for 40 m at 20 m/s
    set: [weapons.test_rifle.shot_speed=20]
    actors: { script_id: 2, always: before 2.4s, health: 1000 }
  - name: and then it hits
    set: [weapons.test_rifle.shot_speed=20]
    actors: { script_id: 2, when: 2.7s, health: 990 }
  - name: spread makes most shots miss, when the target is a twentieth of the circle that they fall in
    set: [weapons.test_rifle.spread=4.5, weapons.test_rifle.reload=0, weapons.test_rifle.refire=0.25]
    for: 100s
    seeds: 4
    actors: { script_id: 2, health: 650 to 920 }
  - name: it does not fire beyond its weapon's range
    set: [weapons.test_rifle.range=39]
    for: 5s
    teams: { red: { shots: 0 } }
  - name: or at what it cannot see that far
    set: [classes.shooter.sight=39]
    for: 5s
    teams: { red: { shots: 0 } }
  - name: or through a wall
    set: ["terrain.patches=[{ ground: wall, from: [30, 15], to: [31, 25] }]"]
    for: 5s
    teams: { red: { shots: 0 } }
  - name: but it fires across water
    set: ["terrain.patches=[{ ground: water, from: [25, 0], to: [35, 40] }]"]
    actors: { script_id: 2, when: 1s, health: 990 }
  - name: it does not fire at an ally
    set: [teams.red.side=0, teams.blue.side=0]
    for: 5s
    teams: { red: { shots: 0 } }
  - name: a death names the killer
    set: [classes.dummy.health=25]
    for: 5s
    events: { type: death, script_id: 2, by_script_id: 1, by_team: red, during: 2.5s to 2.8s, count: 1 }
    teams: { red: { kills: 1, shots: 3 }, blue: { deaths: 1, alive: 0 } }
  - name: shots that land in the same tick kill both
    set: [classes.dummy.weapon=test_rifle, classes.dummy.aim_time=0.5, weapons.test_rifle.damage=1000]
    for: 2s
    teams: { red: { kills: 1, deaths: 1 }, blue: { kills: 1, deaths: 1 } }
