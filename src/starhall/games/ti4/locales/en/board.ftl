### The galaxy, and the decisions that are made on it, in the browser.

ti4-board-damaged = { $unit } (damaged)
ti4-board-tile = { $what } { $id }
ti4-board-empty-space = Empty space
ti4-board-choose = Choose one.
