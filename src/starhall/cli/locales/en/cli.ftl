help-starhall = A table for space board games, with every rule enforced and bots to play against.
help-version = Print the version and stop.
help-lang = The language. By default, that of your locale.
help-game = The game's id, such as rftg.
help-seed = Repeats a run within one release.
help-json = Print only JSON.
help-option = A game option, such as edition=2. Repeat the flag for more.

help-serve = Open a table in the browser.
help-host = The address to listen on. 0.0.0.0 lets in other devices on your network.
help-port = The port to listen on. 0 picks a free one.
help-database = An SQLite file, or a PostgreSQL URL. By default, STARHALL_DATABASE or a file in your data folder.
help-serve-workers = The number of server processes. More than one need PostgreSQL.
help-no-browser = Do not open the browser.

help-play = Play in the terminal.
help-seats = Who sits where: me, a bot's name, or your own bot as mybot.py:Bot. By default, you and as few normal bots as the game needs.
help-save = Keep the game in this file after every move, and resume it if the file exists.

help-arena = Play bots against each other, and compare them.
help-bots = A bot for each seat: a name, or your own as mybot.py:Bot or module:Class. The seats are rotated.
help-games = The number of games.
help-arena-workers = The number of processes. By default, one for each core.
help-scheduler = Play on the Dask cluster whose scheduler is at this address.
help-patience = How long a bot of your own may take over one decision before it forfeits.
help-records = Write each game to this file as a line of JSON. If the file exists, its run is resumed.
help-chart = Chart the win rates in this .html or .svg file.
help-reports = Where to write the report of each forfeit.
help-serve-bot = Offer a bot of your own in the seat menu. GAME:NAME=… keeps it to one game. Repeat the flag for more.

help-selfplay = Record games between bots, for training.
help-selfplay-bots = One bot for all the seats, or one for each. Your own is mybot.py:Bot.
help-players = The number of seats. By default, as few as the game needs.

help-replay = Play a recorded game again, and ask a bot that forfeited it once more.
help-replay-file = The report of a forfeit, or a file of records.
help-number = The game's number. By default, the file's first game.
help-debug = Run the bot in this process with no time limit, so that a debugger works.

help-score = Count the points of a tableau.
help-cards = The cards, by id or by name, in any letter case.
help-chips = The points held in chips.
help-goods = The goods on the worlds. They score in the second edition only.
help-edition = The edition of the cards. By default, the first.

help-odds = Work out the odds of a battle.
help-sides = The two sides, each in quotes, such as "sol, 2 dreadnought II, 3 fighter".
help-ground = An invasion of a planet, and not a space combat.
help-nebula = The space combat is in a nebula.
help-battles = A file of battles, a JSON object on each line. - reads standard input.
help-samples = How many battles to play out where the odds cannot be exact.

help-pack = Export a game's components, and check an edited copy.
help-pack-export = Print a game's components as YAML.
help-pack-check = Check a pack, and list every mistake in it.
help-pack-file = The pack, a YAML file.

pack-warning = Warning. { $text }
pack-good = This pack can be played in { $game }{ $warnings ->
        [0] {""}
        [one] , with 1 warning
       *[other] , with { $warnings } warnings
    }.

cli-language = --lang must be pl or en, not { $value }.
cli-usage = { $detail }. See starhall --help.
cli-no-such-command = There is no command { $detail }. The commands are: { $known }.
cli-flag-value = { $name } lacks its value, or takes none. See --help.
cli-missing = { $name } is missing.
cli-no-such-flag = There is no flag { $name }.{ $likely ->
        [none] { "" }
       *[other] { " " }Did you mean { $likely }?
    }
cli-number = { $flag } must be a whole number{ $least ->
        [none] { "" }
       *[other] { $most ->
            [none] { " " }of at least { $least }
           *[other] { " " }from { $least } to { NUMBER($most, useGrouping: 0) }
        }
    }, not { $value }.
cli-seconds = { $flag } must be a number of seconds from 0.001 to { NUMBER($most, useGrouping: 0) }, not { $value }.
cli-workers-or-scheduler = Give --workers or --scheduler, not both: a cluster has its own workers.
cli-players-and-bots = --players is { $players }, but --bots names { $bots }. Name one bot, or one for each seat.
cli-chart-kind = --chart takes a file that ends in .html or .svg, not { $path }.
cli-chart-is-records = --chart and --records name the same file.
cli-no-folder = The folder of { $path } does not exist.
cli-bot-form = --bot takes NAME=FILE:CLASS, as in Mine=mybot.py:Bot, not { $value }.
cli-option-form = --option takes KEY=VALUE, not { $value }.
cli-no-score-pad = { $game } has no score pad.
cli-odds-sides = Give two sides, each in quotes: starhall odds "2 dreadnought, 3 fighter" "4 cruiser".{ $count ->
        [0] { " " }Or give --file.
        [1] { " " }The defender is missing.
       *[other] { " " }Here there are { $count }.
    }
cli-odds-file-alone = --file takes no sides, --ground or --nebula: each battle in the file states its own.
cli-odds-line = Line { $line }: { $text }
cli-odds-not-json = Line { $line }: the battle that starts here is not valid JSON.
cli-odds-twice = Line { $line }: { $field } is given twice.
cli-odds-no-battles = The file { $path } holds no battle.
cli-odds-too-large = The file { $path } is larger than { $most } MiB.
cli-odds-not-text = The file { $path } is not text in UTF-8.

serve-ready = Starhall is at { $url } (Ctrl+C stops it)

arena-summary = { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { NUMBER($rounds, maximumFractionDigits: 1) } rounds on average, seed { $seed }
arena-bot = Bot
arena-wins = Wins
arena-rating = Rating
arena-score = Score
arena-pace = Points a round
arena-think = ms a decision
arena-rate = { NUMBER($rate, minimumFractionDigits: 1, maximumFractionDigits: 1) }% ({ NUMBER($low, minimumFractionDigits: 1, maximumFractionDigits: 1) } to { NUMBER($high, minimumFractionDigits: 1, maximumFractionDigits: 1) })
arena-mean = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }{ $margin ->
        [none] { "" }
       *[other] { " " }± { NUMBER($margin, minimumFractionDigits: 1, maximumFractionDigits: 1) }
    }
arena-figure = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }
arena-ending = { $ending }: { $count }
arena-intervals = The intervals are at 95% confidence. A shared win is split.
arena-forfeit = Game { $number } is forfeited: { $fault }. To replay it:
arena-more-forfeits = { $bot } forfeited { $count } games. Each has a report in { $folder }.
arena-forfeits = Games forfeited by { $bot }: { $count }
arena-no-workers = The cluster has no workers yet. Waiting for one.

selfplay-done = { $path } has the run's { $games ->
        [one] game
       *[other] { $games } games
    }, with { $decisions } decisions. The seed is { $seed }.

replay-game = Game { $number } of { $game } replays to its recorded result, in { $moves } moves.
replay-seat = Seat { $seat }, { $bot }: { $fate ->
        [won] { $score }, won
        [forfeited] forfeited
       *[lost] { $score }
    }
replay-then = In seat { $seat } at move { $move }, { $fault }.
replay-strayed = On the way there it now answers otherwise, so the recorded moves were made for it.
replay-prompt = The prompt is "{ $kind }", with the options: { $options }.
replay-again = It fails again: { $fault }.
replay-mended = It no longer fails, and answers { $option }.

score-total = Total

play-person = Player { $number }
play-bot = Bot { $number } ({ $bot })
play-bot-failed = { $fault }. A move is made for it at random.
play-commands = Type a number, or several when several things are wanted. t shows the table, ? NAME explains a card, q quits.
play-asides = Or, unasked:
play-asides-folded = List what else you may do, unasked
play-text = Your text:
play-not-understood = { $value } is not an option. Type a number from { $first } to { $last }, or ? for help.
play-too-many = Choose at most { $count }.
play-not-together = Those cannot be chosen together.
play-hand-over = Pass the keyboard to { $name }, and press Enter.
play-left = You have left the game.
play-winners = { $count ->
        [one] { $names } wins.
       *[other] A shared win: { $names }.
    }
play-other-game = That save is a game of { $game } for { $players } players. Name that game, with { $players } seats.
play-file = The file { $path } cannot be used: { $detail }.
play-no-terminal = { $game } cannot be played in the terminal.

help-train = Train a hard bot's network by self-play.
help-train-folder = Where the weights go. The same command goes on from where it stopped.
help-train-games = How many games to learn from in all.
help-train-start = Weights to start from, in place of random ones.
help-train-jobs = How many batches of games to play at once, at the least. Give the number of workers to keep them all busy.
train-progress = Saved after { $games } of { $of } games. Error in the chance of winning: { $error } percentage points.
train-done = Trained on { $games } games. The weights are in { $path }.
