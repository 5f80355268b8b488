as-given = { $text }

setup-unknown-game = Nie ma gry { $game }. Dostępne gry: { $known }.
setup-players = W { $game } gra od { $fewest } do { $most } osób, a nie { $players }.
setup-seed = Ziarno losowania musi być liczbą całkowitą, a nie { $seed }.
setup-unknown-option = { $game } nie ma opcji { $option }. Dostępne opcje: { $known }.
setup-option-flag = Opcja { $option } przyjmuje wartość true albo false, a nie { $value }.
setup-option-choice = Opcja { $option } przyjmuje jedną z wartości { $choices }, a nie { $value }.
setup-option-number = Opcja { $option } musi być liczbą całkowitą od { $least } do { $most }, a nie { $value }.
setup-option-value = Opcja { $option } nie może mieć wartości { $value }: { $detail }.
setup-unknown-bot = Nie ma bota { $bot } do gry { $game }. Dostępne boty: { $known }.

move-game-over = Gra jest zakończona.
move-no-such-seat = Nie ma miejsca { $seat }. Miejsca mają numery od 0 do { $last }.
move-not-asked = Miejsce { $seat } nie ma teraz decyzji do podjęcia.
move-bad-text = Tekst musi mieścić się w jednym wierszu i mieć najwyżej { $most } znaków.
move-not-an-option = { $option } nie jest odpowiedzią na pytanie „{ $kind }”. Możliwe odpowiedzi: { $options }.

save-not-bytes = Zapis gry to bajty albo tekst, a nie { $type }.
save-not-json = To nie jest zapis gry Starhall: dane nie są poprawnym JSON-em ({ $detail }).
save-too-deep = To nie jest zapis gry Starhall: dane są zbyt głęboko zagnieżdżone.
save-not-a-save = To nie jest zapis gry Starhall.
save-too-new = Ten zapis pochodzi z nowszej wersji Starhall: ma format { $version }, a to wydanie czyta formaty do { $known }. Zaktualizuj Starhall, aby go otworzyć.
save-damaged = Ten zapis jest uszkodzony: { $detail }.
