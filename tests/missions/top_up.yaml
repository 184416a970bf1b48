format: 1
name: A gunner kills one enemy with four of its six rounds, at 3.5 s, and another walks into range
terrain: { flat: [200, 40] }
weapons:
  slow: { damage: 25, range: 60, spread: 0, refire: 1, magazine: 6, reload: 10 }
classes:
  gunner: { weapon: slow, sight: 60, aim_time: 0.2, speed: 0 }
  dummy: { health: 100, speed: 0 }
  walker: { health: 1000, speed: 2 }
teams: { red: {}, blue: {} }
units:
  - { type: gunner, team: red, at: [20, 20], script_id: 1 }
  - { type: dummy, team: blue, at: [30, 20] }
  - { type: walker, team: blue, at: [92, 20], script_id: 2, orders: [{ move: [40, 20] }] }
expect:
  - name: with nobody in sight it tops up
    actors: { script_id: 1, when: 5.5s, doing: reload }
  - name: it breaks off for one who comes at 6 s, and has only two rounds
    actors: { script_id: 2, always: 9s to 15s, health: 950 }
  - name: for one who comes at 16 s it has all six
    set: ["units.2.at=[112, 20]"]
    actors: { script_id: 2, when: 24s, health: 850 }
