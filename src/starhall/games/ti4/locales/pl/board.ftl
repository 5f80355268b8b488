### The galaxy, and the decisions that are made on it, in the browser, in the rulebook's terms.

ti4-board-damaged = { $unit } (uszk.)
ti4-board-tile = { $what } { $id }
ti4-board-empty-space = Pusta przestrzeń
ti4-board-choose = Wybierz jedną z możliwości.
