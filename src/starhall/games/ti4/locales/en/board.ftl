### The galaxy, and the decisions that are made on it, in the browser.

ti4-board-damaged = { $unit } (damaged)
ti4-board-tile = { $what } { $id }
ti4-board-empty-space = Empty space
ti4-board-choose = Choose one.

## The table

ti4-board-sheets = Objectives and sheets
ti4-board-fold = Show the map
ti4-board-unfold = Back to the choice
ti4-board-ending-points = { $name } was the first to reach { $points } victory points.
ti4-board-ending-objectives = No objective was left to reveal, so the most points win. Initiative settles a tie.
ti4-board-ending-round_limit = The last round has been played, so the most points win. Initiative settles a tie.

## The map

ti4-board-galaxy = The galaxy
ti4-board-galaxy-keys = The arrow keys move between systems. Enter chooses one, and I shows its details.
ti4-board-zoom-in = Zoom in
ti4-board-zoom-out = Zoom out
ti4-board-zoom-all = Show the whole galaxy
ti4-board-tokens = Command tokens: { $names }
ti4-board-planet =
    { $planet }: resources { $resources }, influence { $influence }{ $owner ->
        [none] { "" }
       *[other] , held by { $owner }
    }{ $exhausted ->
        [yes] , exhausted
       *[no] { "" }
    }
