# The galaxies of the Learn to Play booklet. `tiles` fills positions 1 to 36: ring by ring, clockwise from
# the top, with 0 for a home system and -1 for no tile.
# They rest on one community transcription (TI4-Online/TI4-TTPG), not on the booklet's own pictures.

presets:
- {players: 3, tiles: 22 44 19 42 24 45 35 23 36 39 38 25 33 47 27 26 30 40 -1 -1 50 0 31 -1 -1 -1 29 0 34 -1 -1 -1 28 0 21 -1}
- {players: 4, tiles: 46 44 38 42 28 45 23 26 32 34 49 33 36 39 27 30 48 35 24 41 47 31 0 20 25 37 0 22 43 29 50 0 19 40 21 0}
- {players: 5, tiles: 22 45 19 42 24 44 35 23 36 39 38 25 33 50 20 26 30 40 32 43 49 0 31 46 0 37 29 0 34 27 48 0 21 28 47 0}
- {players: 6, tiles: 22 44 19 42 24 45 35 23 36 39 38 25 33 46 27 26 30 40 0 32 50 0 31 47 0 37 29 0 34 20 0 49 28 0 21 43}
