# The galaxy that players build. `homes` and `unused` are positions, as in presets.yaml. Each player is dealt
# `blue` and `red` tiles, and the speaker first lays any `extra_red` one. `trade_goods` go to the homes, in order.

boards:
- {players: 3, homes: [22, 28, 34], unused: [19, 20, 24, 25, 26, 30, 31, 32, 36], blue: 6, red: 2}
- {players: 4, homes: [23, 27, 32, 36], blue: 5, red: 3}
- {players: 5, homes: [21, 25, 28, 31, 35], blue: 4, red: 2, extra_red: true, trade_goods: [0, 2, 4, 2, 0]}
- {players: 6, homes: [19, 22, 25, 28, 31, 34], blue: 3, red: 2}
