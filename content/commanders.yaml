format: 1
commanders:
  default: {}
  # The baseline: each squad goes to the nearest point that its side does not hold.
  nearest:
    { neutral: 0, enemy_held: 0, threatened: -10000, quiet: -10000, travel: 1,
      crowding: 0, guarded: 0, unattended: 0, outnumbered: 0, losses: 0, persistence: 0, turning_back: 0, regroup: 0 }
