# The mistakes in a map string. Positions count from 1, beside Mecatol Rex.

ti4-map-unreadable = The map { $value } is not "preset", "build" or a list of tile numbers.
ti4-map-too-big = The map string is longer than { $most } characters.
ti4-map-too-long = Position { $position } is beyond the galaxy: the map string has { $given } tiles, and there is room for { $needed }.
ti4-map-too-short = Position { $position } is missing: the map string has { $given } of { $needed } tiles.
ti4-map-centre = The centre (position 0) must be Mecatol Rex, tile 18, and not { $tile }.
ti4-map-expansion = Position { $position }: tile { $tile } is from an expansion. The base game has tiles 1 to 51.
ti4-map-not-a-tile = Position { $position }: { $tile } is not a tile number. Write 0 for a home system and -1 for no tile.
ti4-map-twice = Position { $position }: tile { $tile } is at position { $first } already.
ti4-map-homes = { $found ->
        [0] The map has no home position
        [one] The map has one home position ({ $positions })
       *[other] The map has { $found } home positions ({ $positions })
    }, but there are { $players } players. Write 0 for a home system and -1 for no tile.
