## Before the game

lobby-loading = Setting the table…
lobby-title =
    { $count ->
        [one] Waiting for one more player
       *[other] Waiting for { $count } more players
    }
lobby-text = Anyone with the link can take an open seat. The game starts when the last one is taken.
lobby-watching = The game starts when the last seat is taken. To play, ask someone at the table for the invite link.
lobby-link = Invite link
lobby-copy = Copy
lobby-copied = Link copied.
lobby-copy-failed = The link is selected: please copy it yourself.
lobby-loopback = This link opens only on this computer.
lobby-loopback-help = To reach it from other devices on your network, restart the server like this:
join-title = You are invited
join-text = Tell the others who you are, and take an open seat.
join-sit = Take a seat
join-watch = Just watch

## Dead ends

lost-home = Go to the front page
lost-reload = Reload the page
lost-page = This page cannot be shown
lost-page-text = Check that the whole link was copied.
lost-table = There is no such table
lost-table-text = Its host may have deleted it. Check that the whole link was copied, and that it leads to the right server.
lost-full = This table is full
lost-full-text = Every seat is taken, but you are welcome to watch.
lost-private = This table is private
lost-private-text = It allows no spectators. If you play here, open your private link on this device first.
lost-invite = This invite does not work
lost-invite-text = Part of the link may be missing. Ask someone at the table to send it again.
lost-seat = Your seat is not recognised
lost-seat-text = The seat may have been reissued or given to someone else. The table’s host can send you a new link to it.
lost-game = This game cannot be shown
lost-game-text = The server knows a game that this page does not. Reloading may help.
lost-broken = The table could not be shown
lost-broken-text = Your game is safe on the server. Reload the page to carry on.
