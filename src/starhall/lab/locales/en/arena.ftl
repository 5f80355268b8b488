lab-file = The file { $path } cannot be used: { $detail }.
lab-file-busy = Another run is writing to { $path }.
lab-file-foreign = The file { $path } holds something other than game records, and is left as it is.
lab-file-damaged = Line { $line } of { $path } is damaged. Remove it and the lines after it, and their games will be played again.
lab-records-too-new = The records in { $path } have format { $version }, from a newer Starhall. Update Starhall to read them.
lab-other-run = The file { $path } is from a run with other settings: { $setting ->
        [game] the game
        [release] the release of Starhall
       *[other] { $setting }
    } was { $theirs }, and is now { $ours }. Name another file to start afresh.
lab-other-code = The bot { $bot } has changed since it played the games in { $path }. Name another file to start afresh.
lab-out-of-order = The file { $path } has game { $found } where game { $wanted } belongs, so its run cannot go on.
lab-no-such-game = The file { $path } has no game{ $number ->
        [none] { "" }
       *[other] { " " }{ $number }
    }.
lab-replay-astray = The game does not follow its record at move { $move }. { $theirs ->
        [none] The record was edited, or the rules were.
       *[other] It was played by Starhall { $theirs }, and a seed repeats a game only within one release.
    }
lab-workers-lost = One job lost its worker { $attempts } times, so the run has stopped.
lab-not-weights = The file { $path } is damaged, or is not from training. It is left as it is.
lab-other-network = The network in { $path } has another shape than this game's. It is from another game or release.
lab-no-dask = --scheduler needs Dask, which comes with the lab extra: pip install "starhall[lab]".
lab-no-scheduler = No Dask scheduler answers at { $address }: { $detail }.
lab-worker-lacks = A worker of the cluster has no module { $module }. Each needs Starhall { $ours }.
lab-worker-release = A worker of the cluster has Starhall { $theirs }. Each needs { $ours }, as here.

chart-title = { $game }: win rates
chart-run = { $games ->
        [one] 1 game
       *[other] { $games } games
    }, seed { $seed }. A shared win is split.
chart-key = A dot is a win rate, and its bar the 95% interval. The dashed line is an even share.
chart-by-bot = By bot
chart-by-seat = By seat
chart-all-games = All games
chart-all-bots = All bots together
chart-seat = Seat { $seat }
chart-wins = Wins
chart-games = Games
chart-rate = { NUMBER($rate, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
chart-row = { $name }: { $games ->
        [0] no games
       *[other] { chart-rate } ({ NUMBER($low, maximumFractionDigits: 1) } to { NUMBER($high, maximumFractionDigits: 1) }) of { $games }
    }
