format: 1
grounds:
  open: {}
  wall: { walkable: false, opaque: true }
  water: { walkable: false }
  rough: { speed: 0.7 }
  mud: { speed: 0.35 }
