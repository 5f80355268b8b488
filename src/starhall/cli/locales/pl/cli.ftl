help-starhall = Stół do kosmicznych gier planszowych, który pilnuje wszystkich zasad i ma boty do gry.
help-version = Wypisz wersję i zakończ.
help-lang = Język. Domyślnie taki jak w ustawieniach systemu.
help-game = Identyfikator gry, na przykład rftg.
help-seed = Ziarno losowania: powtarza przebieg w obrębie jednego wydania.
help-json = Wypisz tylko JSON.
help-option = Opcja gry, na przykład edition=2. Powtórz flagę, aby podać kolejne.

help-serve = Otwórz stół w przeglądarce.
help-host = Adres nasłuchiwania. 0.0.0.0 wpuszcza inne urządzenia z twojej sieci.
help-port = Port nasłuchiwania. 0 wybiera wolny.
help-database = Plik SQLite albo URL bazy PostgreSQL. Domyślnie STARHALL_DATABASE albo plik w twoim folderze danych.
help-serve-workers = Liczba procesów serwera. Więcej niż jeden wymaga PostgreSQL.
help-no-browser = Nie otwieraj przeglądarki.

help-play = Zagraj w terminalu.
help-seats = Kto gdzie siedzi: me (ty), nazwa bota albo twój własny bot jako mybot.py:Bot. Domyślnie ty i najmniejsza możliwa liczba botów normal.
help-save = Zapisuj grę w tym pliku po każdym ruchu, a jeśli plik istnieje, wznów ją.

help-arena = Rozegraj partie między botami i porównaj je.
help-bots = Bot na każde miejsce: nazwa albo twój własny jako mybot.py:Bot lub moduł:Klasa. Miejsca zmieniają się co partię.
help-games = Liczba partii.
help-arena-workers = Liczba procesów. Domyślnie po jednym na rdzeń.
help-scheduler = Graj na klastrze Daska, którego planista działa pod tym adresem.
help-patience = Jak długo twój własny bot może myśleć nad jedną decyzją, zanim przegra walkowerem.
help-records = Zapisuj każdą partię w tym pliku jako wiersz JSON. Jeśli plik istnieje, wznów jego przebieg.
help-chart = Narysuj wykresy wygranych w tym pliku .html albo .svg.
help-reports = Gdzie zapisać raport z każdego walkowera.
help-serve-bot = Dodaj własnego bota do listy przeciwników. GRA:NAZWA=… ogranicza go do jednej gry. Powtórz flagę, aby podać kolejne.

help-selfplay = Zapisz partie między botami jako dane do uczenia.
help-selfplay-bots = Jeden bot na wszystkie miejsca albo po jednym na każde. Własnego podaj jako mybot.py:Bot.
help-players = Liczba miejsc. Domyślnie najmniejsza możliwa.

help-replay = Odtwórz zapisaną partię i jeszcze raz zapytaj bota, który przegrał ją walkowerem.
help-replay-file = Raport z walkowera albo plik z zapisami partii.
help-number = Numer partii. Domyślnie pierwsza w pliku.
help-debug = Uruchom bota w tym procesie i bez limitu czasu, aby działał debuger.

help-score = Policz punkty układu kart.
help-cards = Karty: identyfikatory albo nazwy, wielkość liter nie ma znaczenia.
help-chips = Punkty w żetonach.
help-goods = Towary na światach. Punktują tylko w drugiej edycji.
help-edition = Edycja kart. Domyślnie pierwsza.

help-odds = Policz szanse w bitwie.
help-sides = Dwie strony, każda w cudzysłowie, na przykład "sol, 2 pancerniki II, 3 myśliwce".
help-ground = Inwazja na planetę, a nie bitwa kosmiczna.
help-nebula = Bitwa kosmiczna toczy się w mgławicy.
help-battles = Plik z bitwami, po jednym obiekcie JSON w wierszu. Znak - oznacza standardowe wejście.
help-samples = Ile bitew rozegrać, gdy szans nie da się policzyć dokładnie.

help-pack = Wyeksportuj elementy gry i sprawdź poprawioną kopię.
help-pack-export = Wypisz elementy gry jako YAML.
help-pack-check = Sprawdź pakiet i wypisz wszystkie jego błędy.
help-pack-file = Pakiet, czyli plik YAML.

pack-warning = Ostrzeżenie. { $text }
pack-good = Z tym pakietem można grać w { $game }{ $warnings ->
        [0] {""}
       *[other] {" "}(ostrzeżenia: { $warnings })
    }.

cli-language = --lang przyjmuje pl albo en, a nie { $value }.
cli-usage = Błędne argumenty. Szczegóły po angielsku: { $detail }. Zobacz starhall --help.
cli-no-such-command = Nie ma polecenia { $detail }. Dostępne polecenia: { $known }.
cli-flag-value = Fladze { $name } brakuje wartości albo nie przyjmuje ona żadnej. Zobacz --help.
cli-missing = Brakuje { $name }.
cli-no-such-flag = Nie ma flagi { $name }.{ $likely ->
        [none] { "" }
       *[other] { " " }Czy chodzi o { $likely }?
    }
cli-number = { $flag } musi być liczbą całkowitą{ $least ->
        [none] { "" }
       *[other] { $most ->
            [none] { " " }nie mniejszą niż { $least }
           *[other] { " " }od { $least } do { NUMBER($most, useGrouping: 0) }
        }
    }, a nie { $value }.
cli-seconds = { $flag } musi być liczbą sekund od 0,001 do { NUMBER($most, useGrouping: 0) }, a nie { $value }.
cli-workers-or-scheduler = Podaj --workers albo --scheduler, a nie obie flagi: klaster ma własne procesy robocze.
cli-players-and-bots = --players wynosi { $players }, a liczba botów w --bots to { $bots }. Podaj jednego bota albo po jednym na miejsce.
cli-chart-kind = --chart przyjmuje plik z końcówką .html albo .svg, a nie { $path }.
cli-chart-is-records = --chart i --records wskazują ten sam plik.
cli-no-folder = Folder pliku { $path } nie istnieje.
cli-bot-form = --bot przyjmuje NAZWA=PLIK:KLASA, na przykład Mój=mybot.py:Bot, a nie { $value }.
cli-option-form = --option przyjmuje KLUCZ=WARTOŚĆ, a nie { $value }.
cli-no-score-pad = { $game } nie ma liczydła punktów.
cli-odds-sides = Podaj dwie strony, każdą w cudzysłowie: starhall odds "2 pancerniki, 3 myśliwce" "4 krążowniki".{ $count ->
        [0] { " " }Możesz też podać --file.
        [1] { " " }Brakuje obrońcy.
       *[other] { " " }Tu jest ich { $count }.
    }
cli-odds-file-alone = Z --file nie podaje się stron, --ground ani --nebula: każda bitwa w pliku ma własne.
cli-odds-line = Wiersz { $line }: { $text }
cli-odds-not-json = Wiersz { $line }: bitwa, która się tu zaczyna, nie jest poprawnym JSON-em.
cli-odds-twice = Wiersz { $line }: pole { $field } występuje dwa razy.
cli-odds-no-battles = W pliku { $path } nie ma żadnej bitwy.
cli-odds-too-large = Plik { $path } ma ponad { $most } MiB.
cli-odds-not-text = Plik { $path } nie jest tekstem w UTF-8.

serve-ready = Starhall działa pod adresem { $url } (Ctrl+C zatrzymuje)

arena-summary = { $games ->
        [one] 1 partia
        [few] { $games } partie
       *[many] { $games } partii
    }, średnia liczba rund { NUMBER($rounds, maximumFractionDigits: 1) }, ziarno { $seed }
arena-bot = Bot
arena-wins = Wygrane
arena-rating = Ranking
arena-score = Wynik
arena-pace = PZ na rundę
arena-think = ms na decyzję
arena-rate = { NUMBER($rate, minimumFractionDigits: 1, maximumFractionDigits: 1) }% (od { NUMBER($low, minimumFractionDigits: 1, maximumFractionDigits: 1) } do { NUMBER($high, minimumFractionDigits: 1, maximumFractionDigits: 1) })
arena-mean = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }{ $margin ->
        [none] { "" }
       *[other] { " " }± { NUMBER($margin, minimumFractionDigits: 1, maximumFractionDigits: 1) }
    }
arena-figure = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }
arena-ending = { $ending }: { $count }
arena-intervals = Przedziały ufności mają poziom 95%. Wspólna wygrana jest dzielona.
arena-forfeit = Walkower w partii { $number }: { $fault }. Aby ją odtworzyć:
arena-more-forfeits = Walkowery bota { $bot }: { $count }. Każdy ma raport w folderze { $folder }.
arena-forfeits = Walkowery bota { $bot }: { $count }
arena-no-workers = Klaster nie ma jeszcze procesów roboczych. Trwa oczekiwanie na pierwszy.

selfplay-done = Plik { $path } zawiera { $games ->
        [one] 1 partię
        [few] { $games } partie
       *[many] { $games } partii
    } tego przebiegu. Liczba decyzji: { $decisions }, ziarno: { $seed }.

replay-game = Partia { $number } gry { $game } prowadzi do zapisanego wyniku. Liczba ruchów: { $moves }.
replay-seat = Miejsce { $seat }, { $bot }: { $fate ->
        [won] { $score }, wygrana
        [forfeited] walkower
       *[lost] { $score }
    }
replay-then = Na miejscu { $seat } w ruchu { $move } { $fault }.
replay-strayed = Po drodze bot odpowiada teraz inaczej, więc wykonano za niego zapisane ruchy.
replay-prompt = Pytanie to „{ $kind }”, a możliwe odpowiedzi: { $options }.
replay-again = Błąd się powtarza: { $fault }.
replay-mended = Błąd się nie powtarza: bot odpowiada { $option }.

score-total = Razem

play-person = Gracz { $number }
play-bot = Bot { $number } ({ $bot })
play-bot-failed = { $fault }. Ruch zostaje wykonany za niego losowo.
play-commands = Wpisz numer albo kilka, gdy wybierasz kilka rzeczy. t pokazuje stół, ? NAZWA objaśnia kartę, q kończy.
play-asides = Możesz też:
play-asides-folded = Pokaż, co jeszcze możesz zrobić
play-text = Twój tekst:
play-not-understood = Nie ma odpowiedzi { $value }. Wpisz numer od { $first } do { $last } albo ?, aby zobaczyć pomoc.
play-too-many = Wybierz najwyżej { $count }.
play-not-together = Tych odpowiedzi nie można wybrać razem.
play-hand-over = Klawiaturę przejmuje { $name }. Naciśnij Enter.
play-left = Opuszczasz grę.
play-winners = { $count ->
        [one] Wygrywa { $names }.
       *[other] Wspólne zwycięstwo: { $names }.
    }
play-other-game = Ten zapis to gra { $game } dla { $players } graczy. Podaj tę grę i tyle samo miejsc.
play-file = Nie można użyć pliku { $path }: { $detail }.
play-no-terminal = W { $game } nie można grać w terminalu.

help-train = Wytrenuj sieć trudnego bota na jego własnych partiach.
help-train-folder = Gdzie zapisać wagi. To samo polecenie wznawia przerwany trening.
help-train-games = Z ilu partii łącznie się uczyć.
help-train-start = Wagi, od których zacząć, zamiast losowych.
help-train-jobs = Ile co najmniej serii partii rozgrywać naraz. Podaj liczbę procesów, aby każdy miał pracę.
train-progress = Zapisano. Partie: { $games } z { $of }. Błąd oceny szans na wygraną: { $error } pkt proc.
train-done = Trening zakończony. Liczba partii: { $games }. Wagi są w pliku { $path }.
