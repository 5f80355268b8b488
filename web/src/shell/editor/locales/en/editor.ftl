editor-title = Copy in the pieces of your box
editor-intro = Choose a stand-in, correct it until it matches a real piece, and confirm it. If your box has no such piece, overwrite it with one that is missing here. You can play at any stage.
editor-kept = Your work is saved in this browser as you type, and new tables and the score pad use its last version without mistakes. Save a file to keep a copy, or to share it.
editor-begin = Open the first stand-in
editor-remaining = { $count ->
        [0] No stand-ins remain
        [one] 1 stand-in remains
       *[other] { $count } stand-ins remain
    } among { $all } pieces
editor-progress = Pieces that match the box
editor-left = { $left ->
        [0] done
       *[other] { $left } of { $all } to do
    }
editor-standing = { $how ->
        [wholly] stand-in
        [partly] partly a stand-in
        [wrong] has a mistake
       *[no] as in the box
    }
editor-pieces = All pieces
editor-search = Find a piece
editor-none = No piece has that name.
editor-preview = As it looks at the table
editor-stale = Shown as it was before the mistake.
editor-confirm = It matches my box
editor-next = Next stand-in
editor-delete = Delete
editor-add-piece = Add a piece
editor-new-name = New piece
editor-add-field = { $what }: more
editor-remove = Remove: { $what }
editor-raise = Move up: { $what }
editor-undo = Undo
editor-more = Rarely needed
editor-more-help = If the form cannot say what a piece does, write it as a note and keep the piece out of play.
editor-mistakes = Mistakes to mend before saving a file or playing: { $count }
editor-warnings = Warnings, which do not stop a game: { $count }
editor-play = Play with it
editor-save = Save a file
editor-open = Open a file
editor-open-chosen = Open { $name }, chosen for tables
editor-reset = Start again
editor-replace = Replace your work?
editor-replace-help = Undo brings it back until you leave this page. To keep it for good, save a file first.
editor-replace-yes = Replace it
editor-refused = This file cannot be opened
editor-refused-help = Your work here is unchanged. Correct these in a text editor, and open the file again.

## What every pack has

editor-key-name = Name
editor-key-name_pl = Polish name, if it differs
editor-key-id = Id
editor-key-text = Note, only shown
editor-key-out_of_play = Out of play
editor-key-source = Taken from
editor-key-reconstructed = What is guessed
editor-key-boards = Boards
editor-is-box = the box
editor-is-rulebook = the rulebook
editor-is-public = a public page
editor-is-reconstructed = a stand-in
editor-is-true = yes
editor-is-false = no

## In place of the checker's messages, which speak of a file

editor-pack-missing = Fill this in.
editor-pack-number = Enter a whole number from { $least } to { $most }.
editor-pack-text = Enter a text of up to { $most } characters.
editor-pack-choice = Choose one of: { $choices }.
editor-pack-id = Use only the letters a to z, digits and underscores, up to 60 of them.
editor-pack-id-twice = Another piece has this id.
editor-pack-unknown-id = This piece is no longer in the pack. Choose another.
