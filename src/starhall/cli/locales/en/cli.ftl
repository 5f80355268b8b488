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
help-database = An SQLite file or URL. By default, one in your data folder.
help-serve-workers = The number of server processes. SQLite allows one.
help-no-browser = Do not open the browser.

help-play = Play in the terminal.
help-seats = Who sits where: me, or a bot's name. By default, you and as few normal bots as the game needs.
help-save = Keep the game in this file after every move, and resume it if the file exists.

help-arena = Play bots against each other, and compare them.
help-bots = A bot for each seat. The seats are rotated.
help-games = The number of games.
help-arena-workers = The number of processes. By default, one for each core.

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
cli-option-form = --option takes KEY=VALUE, not { $value }.
cli-one-worker = --workers must be 1: an SQLite database is served by one process. Bots think in processes of their own.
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

score-total = Total

play-person = Player { $number }
play-bot = Bot { $number } ({ $bot })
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
