## The table's menu

menu-title = Table menu
menu-save = Save
menu-cancel = Cancel
menu-bot = Bot’s level
menu-host-only = Only the table’s host can change these.
menu-pause = Pause the game
menu-resume = Resume the game
menu-undo = Ask to undo
menu-undo-text =
    Play goes back to { $chosen ->
        [yes] this position
       *[no] just before your last move
    }{ $alone ->
        [yes] .
       *[no] , if everyone agrees.
    } What nobody had seen is shuffled again, and dice will fall afresh.
menu-undo-do =
    { $alone ->
        [yes] Go back
       *[no] Ask the table
    }
menu-stand-in = Let a bot play for me
menu-stand-in-text = The bot makes your moves until you take the seat back, which you can do at any time.
menu-stand-in-do = Hand over the seat
menu-take-back = Take my seat back
menu-replay = Replay
menu-fork = Try this position against bots
menu-fork-text =
    A new table opens at this position, and this one is not touched. { $redealt ->
        [yes] Whatever you cannot see here is dealt afresh.
       *[no] Everyone keeps their cards.
    }
menu-fork-seat = Play in the seat of
menu-fork-do = Open the new table
menu-export = Export the game
menu-seat = Name and colour
menu-arrange = Seats and options
menu-people = Players
menu-rules = House rules
menu-watch = Link for spectators
menu-watch-text = Whoever opens it sees only what all the players know, and the table’s chat.
menu-fill = Start with bots
menu-fill-text = Bots take the open seats, and the game starts at once.
menu-fill-do = Start the game
menu-leave = Leave the table
menu-leave-text = Your seat opens again. While one is open, the invite link lets you back in.
menu-leave-do = Leave
menu-resign = Resign
menu-resign-text = This cannot be taken back, and you can no longer win. If others play on, a bot takes your seat.
menu-resign-do = Resign for good
menu-abandon = Abandon the game
menu-abandon-text =
    The game ends with no winner{ $alone ->
        [yes] .
       *[no] , if everyone agrees.
    } It is kept, and can be replayed.
menu-abandon-do =
    { $alone ->
        [yes] Abandon
       *[no] Ask the table
    }
menu-delete = Delete the table
menu-delete-text = The table, its moves and its chat are deleted for everyone. This cannot be taken back.
menu-delete-do = Delete for good

## Other players

people-replace = Ask for a bot
people-replace-text = A bot stands in for { $name }, who can take the seat back at any time. It takes their own yes, or that of half the others and a minute with no objection. If it is their night in a slow game, they have until an hour after it ends.
people-reissue = Reissue the seat
people-reissue-text = For a player who has lost their seat. You get a new link to it, and { $name } is shut out on every device until they open that link. Everyone is told in the chat.
people-reissued = Send this to { $name } and to nobody else: whoever opens it holds the seat and sees its secrets. It is shown only once.
people-link = Link to the seat

## House rules

house-off = Off
house-spectators = Spectators
house-spectators-choice =
    { $allowed ->
        [yes] Allowed
       *[no] Not allowed
    }
house-spectators-brief =
    { $allowed ->
        [yes] Spectators are allowed.
       *[no] No spectators.
    }
house-coach = Hints from the coach
house-coach-choice =
    { $allowed ->
        [yes] Allowed
       *[no] No hints
    }
house-coach-brief =
    { $allowed ->
        [yes] Players may ask for hints.
       *[no] No hints.
    }
house-clock = Time for each decision
house-clock-help = Then a bot stands in until the player returns. A clock of an hour or more stops for each player’s night.
house-reminder = Time until a reminder
house-reminder-help = A player who is still awaited gets another notice.
house-pass_delay = Longest wait for reactions
house-pass_delay-help = Whenever someone could react, the table waits a random time up to this, so that a wait betrays no card.
clock-label =
    { $own ->
        [yes] Your time left
       *[no] Time left for { $name }
    }
clock-days = { $days } d { $hours } h
clock-hours = { $hours } h { $minutes } min
clock-short = Your time is nearly up.

## Under the top bar

affairs-label = At the table
affairs-stand-in = A bot is playing for you.
affairs-resigned = You have resigned, and a bot plays on in your seat.
proposal-asks =
    { $own ->
        [yes] You ask
       *[no] { $name } asks
    }
proposal-undo =
    { proposal-asks } to undo, back to { $round ->
        [0] the set-up
       *[other] a point in round { $round }
    }.
proposal-stand_in =
    { proposal-asks } for a bot to stand in for { $you ->
        [yes] you
       *[no] { $about }
    }.
proposal-abandon = { proposal-asks } to abandon the game.
proposal-look = See that position
proposal-awaited = Yet to answer: { $names }.
proposal-ripening = Time to object: until { $time }.
proposal-lapsing = Open until { $time }.
proposal-agree = Agree
proposal-object = Object
proposal-withdraw = Withdraw

## The replay

replay-first = To the start
replay-back = A step back
replay-on = A step on
replay-last = To the end
replay-run = Play the moves
replay-stop = Stop playing
replay-slider = Position
replay-seat = Whose view
replay-as = Seen by { $name }
replay-undo = Undo to here
replay-fork = Play from here
