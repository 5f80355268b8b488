## The prompt bar

prompt-label = Your move
prompt-your-turn = It is your turn.
prompt-waiting = Waiting for the other players…
prompt-waiting-for = Waiting for { $names }…
prompt-playing = Play goes on…
prompt-over = The game is over.
prompt-paused = The game is paused.
prompt-confirm = Confirm
prompt-hint = Hint
prompt-undo = Undo
prompt-skip = Skip ahead
prompt-results = Results

## The log

log-title = Game log
log-latest = Latest moves
log-earlier = Show earlier lines
log-empty = Nothing has happened yet.
log-setup = Set-up
log-round = Round { $round }
log-since-you-left = Since you left
log-forked = This game goes on from a position at another table.
log-rewound =
    By agreement, play goes back to { $round ->
        [0] the set-up
       *[other] an earlier point in round { $round }
    }, as { $you ->
        [yes] you
       *[no] { $name }
    } asked.
log-undone =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } back a choice.

## The end

end-title = Game over
end-you-win = You win!
end-winners =
    { $count ->
        [one] { $names } wins
       *[other] { $names } share the win
    }
end-winner = Winner
end-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
end-chart = Points after each round
end-no-winner = Nobody wins
end-resigned = The game ended by resignation, and is scored as it stood.
end-abandoned = The table agreed to abandon the game. These are the points as they stood.
end-despite-resigning = The game was played to its end. A player who resigned cannot win.
end-seat-resigned = resigned
end-replay = Replay
end-back = Back to the table
end-rematch = Rematch
end-rematch-join = Join the rematch

## Who sits at the table

seat-person = Player { $number }
seat-open = Open seat
seat-you = you
seat-host = host
seat-bot-plays = a bot is standing in
seat-stood-in = { $name } (a bot is standing in)
seat-resigned = { $name } (resigned)
seat-namesake = { $name } ({ $number })
seat-bot =
    { $star } ({ $level ->
        [random] random bot
        [easy] easy bot
        [normal] normal bot
        [hard] hard bot
       *[other] { $level } bot
    })
seat-star =
    { $seat ->
        [0] Altair
        [1] Vega
        [2] Rigel
        [3] Mira
        [4] Deneb
        [5] Sirius
        [6] Capella
       *[7] Antares
    }

## Around the table

bar-home = Front page
bar-watching = Watching
bar-offline = No connection. Trying again…
title-your-turn = ● Your turn · { $title }
settings-title = Settings
settings-language = Language
settings-speed = Speed of play
settings-speed-slow = Slow
settings-speed-normal = Normal
settings-speed-fast = Fast
settings-speed-instant = Instant
settings-speed-help = How long each move is shown.
settings-speed-key = The Escape key skips ahead.
settings-sounds = Sounds
settings-sounds-off = Off
settings-sounds-on = On
settings-sounds-help = Quiet ones, for your turn, cards and pieces, dice, messages and the end of the game.
settings-reduced-motion = Your device asks for reduced motion, so moves are shown at once.

## Pieces that the games share

score-title = Score: { $name }
score-open = { $name }: { $vp } VP. Show the parts.
score-total = Total
end-reason = The game is over: { $endings }.
piece-pick = Choose
piece-unpick = Put back
piece-peek-hint = Right-click or press I for more.
rules-title = Rules and icons
