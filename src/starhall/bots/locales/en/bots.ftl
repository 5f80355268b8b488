bot-form = The bot { $bot } needs a file or a module, a colon and a class, as in mybot.py:Bot.
bot-no-file = The bot { $bot } cannot be loaded: there is no file { $path }.
bot-unreadable = The bot { $bot } cannot be loaded: { $detail }.
bot-no-module = The bot { $bot } cannot be loaded: there is no module { $module }, installed or in this folder.
bot-import = The bot { $bot } throws on import: { $detail }.
bot-import-died = The bot { $bot } ended its process while loading ({ $detail }).
bot-import-stalled = The bot { $bot } did not load within { $detail } s. A higher --patience allows more.
bot-no-class = The bot { $bot } cannot be loaded: its file has no class { $wanted }.{ $known ->
        [none] { "" }
       *[other] { " " }The classes with choose are: { $known }.
    }
bot-constructor = The bot { $bot } cannot be made with no arguments: { $detail }.
bot-no-choose = The bot { $bot } has no method choose(self, turn).
bot-name = A bot's name is up to 24 letters, digits, spaces, dots and hyphens, not { $name }.
bot-name-taken = The name { $name } is taken. Give the bot another.
bot-weights-unreadable = STARHALL_WEIGHTS names { $path }, which cannot be read: { $detail }.
bot-weights-damaged = STARHALL_WEIGHTS names { $path }, which is damaged, or is not from training.
bot-weights-shape = STARHALL_WEIGHTS names { $path }, whose array { $array } has the shape { $found }, and not { $wanted }. It is from another game or release.

bot-fault =
    { $reason ->
        [threw] { $bot } threw { $detail }
        [illegal] { $bot } answered { $detail }, which is not a legal move
        [stalled] { $bot } did not answer within { $detail } s
       *[died] { $bot } ended its process ({ $detail })
    }
