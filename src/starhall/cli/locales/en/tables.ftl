help-tables = List a server's tables, and reissue a lost seat.
help-tables-list = List every table with its seats, unfinished ones first.
help-tables-reissue = Print a new link to a seat. Its old links stop working, and the table is told.
help-tables-id = The table's id, as in its address.
help-tables-seat = The seat's number, counted from 0.
help-tables-url = The server's address, for the link.

tables-none = There are no tables.
tables-row = { $id }  { $game }  { $status ->
        [waiting] waiting for players
        [playing] in round { $round }
       *[over] over
    }  last moved { $moved }
tables-seat = { $seat }  { $kind ->
        [open] open
        [bot] bot { $name }
       *[person] { $name }
    }{ $host ->
        [yes] {" "}(host)
       *[no] {""}
    }
tables-reissued = Give this link only to the player of seat { $seat }:
tables-unknown = There is no table { $id } in this database. `starhall tables list` shows them.
tables-no-person = No person sits in that seat. `starhall tables list` shows the seats.
tables-failed = { $detail }
