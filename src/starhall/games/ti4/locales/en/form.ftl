### The game's own fields in the new-table form, and a table's map string.

ti4-form-mode = Game
ti4-form-mode-first = First game
ti4-form-mode-full = Full game
ti4-form-mode-first-help = The six introductory factions, with no promissory notes.
ti4-form-mode-full-help = All 17 factions, promissory notes, and a choice of two secret objectives.
ti4-form-factions = Factions
ti4-form-factions-dealt = Dealt
ti4-form-factions-chosen = Chosen
ti4-form-factions-set = By seat
ti4-form-factions-dealt-help = Everyone gets a random faction.
ti4-form-factions-chosen-help = The players choose at the table, in turn from the speaker.
ti4-form-factions-set-help = The first seat is yours, and the rest follow clockwise.
ti4-form-faction-of = Faction of seat { $number }
ti4-form-random = Random
ti4-form-choose = Chosen at the table
ti4-form-map = Galaxy
ti4-form-map-preset = Preset
ti4-form-map-build = Built
ti4-form-map-string = Map string
ti4-form-map-preset-help = The rulebook's galaxy for this many players.
ti4-form-map-build-help = Everyone is dealt tiles, and you lay them together, ring by ring.
ti4-form-map-string-help = Paste tile numbers, ring by ring, clockwise from the top. 0 is a home system and -1 is no tile.
ti4-form-preview = A preview of the galaxy
ti4-form-copy = Copy
ti4-form-copied = Copied
