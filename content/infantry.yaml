format: 1
weapons:
  rifle: { damage: 40, range: 64, spread: 1.3, moving_spread: 2, refire: 1, magazine: 8, reload: 3 }
  carbine: { damage: 30, range: 56, spread: 1.5, moving_spread: 1.5, refire: 0.8, magazine: 15, reload: 2.5 }
  submachine_gun:
    { damage: 18, range: 48, preferred_range: 0.5, shot_speed: 320, spread: 3, moving_spread: 1,
      refire: 0.15, burst: 3, burst_pause: 0.7, magazine: 30, reload: 2.5 }
  machine_gun:
    { damage: 25, range: 64, preferred_range: 0.7, spread: 2.6, moving_spread: 5,
      refire: 0.1, burst: 4, burst_pause: 1.1, magazine: 48, reload: 5 }
  sniper_rifle:
    { damage: 80, range: 96, preferred_range: 0.85, shot_speed: 600, spread: 0.5, moving_spread: 4,
      refire: 2.5, magazine: 5, reload: 4 }
classes:
  rifleman: { weapon: rifle }
  mg: { weapon: machine_gun, speed: 3.2, aim_time: 0.6 }
  medic: { weapon: carbine }
  engineer: { weapon: carbine }
  anti_tank: { weapon: carbine, speed: 3.2 }
  sniper: { weapon: sniper_rifle, sight: 96, aim_time: 0.9 }
  officer: { weapon: submachine_gun }
