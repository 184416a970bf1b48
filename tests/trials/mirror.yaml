format: 1
mission: $SITREP_SHARED/missions/mirror.yaml
expect:
  - name: equal teams on a mirrored field win equally often
    seeds: 1000
    wins: { red: 45% to 55%, blue: 45% to 55% }
  - name: the commander beats the baseline as red
    set: [teams.blue.bots.commander=nearest]
    seeds: 1000
    winner: red
    holds_in: at least 75%
  - name: and as blue
    set: [teams.red.bots.commander=nearest]
    seeds: 1000
    winner: blue
    holds_in: at least 75%
  - name: neither end of an open field is better
    set: ["terrain={ flat: [400, 300] }", "capture_points={ C: { at: [200, 150] } }"]
    seeds: 1000
    wins: { red: 45% to 55% }
