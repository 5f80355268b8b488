## The front page

front-headline = Pull up a chair.
front-headline-end = The galaxy is waiting.
front-lead = A table for space board games that knows every rule and keeps every secret. Play against bots or send your friends a link, with no sign-up.
front-games = Games
front-players = { $least }–{ $most } players
front-play = Play
front-not-yet = Not playable yet
me-title = You and your devices
front-notice = Starhall is an unofficial fan work, not made or endorsed by the games’ designers or publishers. The games and their names belong to their publishers. If you enjoy one here, buy the box.

## The games

game-unknown = Unknown game
game-rftg = Race for the Galaxy
game-rftg-blurb = Build an empire from a hand of cards, each a world, a technology or the price of one. Everyone chooses at once.
game-new_frontiers = New Frontiers
game-new_frontiers-blurb = Find worlds, send out colonists and ship their goods. Every action you pick helps your rivals too.
game-ti4 = Twilight Imperium 4
game-ti4-blurb = Fleets, trade and politics on a grand scale, with the throne of the galaxy at stake.
game-transgalactica = Transgalactica
game-transgalactica-blurb = Send out your captain and crew, open routes between the stars and win over the senate.

## My tables

mine-title = Your tables
mine-your-turn = Your turn
mine-playing = Others are moving
mine-waiting = Waiting for players
mine-paused = Paused
mine-over = Finished
mine-won = You won
mine-unknown = Cannot be reached
mine-gone = No longer on this server
mine-all = Show all ({ $count })
mine-fewer = Show fewer
mine-remove = Remove from the list
mine-remove-title = Remove this table?
mine-remove-text = The table leaves this browser’s list, and comes back if you open its link. Your seat stays yours, so the others may wait for you. To leave the game, resign from its menu.
mine-remove-ended = The table leaves this browser’s list. Nothing is deleted from the server.
mine-remove-confirm = Remove
mine-keep = Keep

## A new table

form-name = Your name
form-name-optional = Optional
form-players = Number of players
form-rivals = Opponents
form-seats = Seats
form-seat = Seat { $number }
form-bot =
    { $level ->
        [random] Random bot
        [easy] Easy bot
        [normal] Normal bot
        [hard] Hard bot
       *[other] { $level } (bot)
    }
form-open = A friend, by invite link
form-here = A friend, on this device
form-guest = Name of player { $number }
form-passphrase = Passphrase
form-passphrase-help = Whoever runs this server can give it to you. Invited players need none.
form-more = More options
form-start = Start the game
form-invite = Get the invite link
option-max_rounds = Round limit
option-max_rounds-help = A game that has not ended by this round is scored as it stands.

## A pack, in the new-table form

form-pack-choose = Choose a pack
form-pack-drop = or drop its file here
form-pack-download = Download ours, to edit
form-pack-remove = Play without this pack
form-pack-kept = This table’s pack
form-pack-checking = Checking…
form-pack-good =
    The pack can be played{ $count ->
        [0] .
        [one] , with 1 warning.
       *[other] , with { $count } warnings.
    }
form-pack-bad =
    The pack has { $count ->
        [one] a mistake
       *[other] mistakes
    }. Correct the file and choose it again, or remove it.
form-pack-unreadable = The file could not be read. Choose it again.
form-pack-other-game = This pack is for { $other }, not for { $game }.
form-pack-mistakes = Mistakes: { $count }
form-pack-warnings = Warnings: { $count }

## A game from a file

import-title = Import a game
import-help = Open a finished game that was exported from a table’s menu, here or on another server. You can replay it, and play on from any move.
import-file = The game’s file
import-open = Open the game
