format: 1
commanders:
  default: {}
  nearest: {}
