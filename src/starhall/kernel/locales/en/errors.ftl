as-given = { $text }

setup-unknown-game = There is no game { $game }. The games are: { $known }.
setup-players = { $game } is for { $fewest } to { $most } players, not { $players }.
setup-seed = The seed must be a whole number, not { $seed }.
setup-unknown-option = { $game } has no option { $option }. Its options are: { $known }.
setup-option-flag = The option { $option } must be true or false, not { $value }.
setup-option-choice = The option { $option } must be one of { $choices }, not { $value }.
setup-option-number = The option { $option } must be a whole number from { $least } to { $most }, not { $value }.
setup-option-value = The option { $option } cannot be { $value }: { $detail }.
setup-unknown-bot = There is no bot { $bot } for { $game }. The bots are: { $known }.

move-game-over = The game is over.
move-no-such-seat = There is no seat { $seat }. The seats are 0 to { $last }.
move-not-asked = Seat { $seat } has no decision to make now.
move-bad-text = The text must be one line of at most { $most } characters.
move-not-an-option = { $option } does not answer the prompt "{ $kind }". The options are: { $options }.

save-not-bytes = A save is bytes or text, not { $type }.
save-not-json = This is not a Starhall save: it is not valid JSON ({ $detail }).
save-too-deep = This is not a Starhall save: it is nested too deeply.
save-not-a-save = This is not a Starhall save.
save-too-new = This save comes from a newer Starhall: it has format { $version }, and this release reads up to { $known }. Update Starhall to open it.
save-damaged = This save is damaged: { $detail }.
