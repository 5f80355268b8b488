scorepad-table = The table
scorepad-players = Players
scorepad-player = Player { $number }
scorepad-name = Name
scorepad-next = Next player
scorepad-pack = Counted with your pack, { $name }.
scorepad-search = Type a few letters of a name
scorepad-list = List
scorepad-choose = Choose
scorepad-none = Nothing by that name is left to add.
scorepad-gone = No longer in the pack
scorepad-stand-in = (a stand-in)
scorepad-add = Add
scorepad-remove = Remove { $what }
scorepad-less = { $what }: one less
scorepad-more = { $what }: one more
scorepad-vp = { $vp } VP
scorepad-result = Result
scorepad-empty = Enter what each player has, and the result appears here. It is kept in this browser.
scorepad-winner = { $how ->
        [shared] { $names } share the win
        [tiebreak] { $names } wins on the tiebreak
       *[points] { $names } wins
    }
scorepad-clear = New game
scorepad-restore = Bring the last one back
