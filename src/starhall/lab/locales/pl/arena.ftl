lab-file = Nie można użyć pliku { $path }: { $detail }.
lab-file-busy = Do pliku { $path } zapisuje inny przebieg.
lab-file-foreign = Plik { $path } zawiera coś innego niż zapisy partii, więc pozostaje bez zmian.
lab-file-damaged = Wiersz { $line } pliku { $path } jest uszkodzony. Usuń go razem z następnymi, a ich partie zostaną rozegrane ponownie.
lab-records-too-new = Zapisy w pliku { $path } mają format { $version } z nowszej wersji Starhall. Zaktualizuj Starhall, aby je odczytać.
lab-other-run = Plik { $path } pochodzi z przebiegu o innych ustawieniach ({ $setting ->
        [game] gra
        [release] wydanie Starhall
       *[other] { $setting }
    }: wtedy { $theirs }, teraz { $ours }). Aby zacząć od nowa, podaj inny plik.
lab-other-code = Bot { $bot } zmienił się, odkąd rozegrał partie z pliku { $path }. Aby zacząć od nowa, podaj inny plik.
lab-out-of-order = W pliku { $path } jest partia { $found } w miejscu partii { $wanted }, więc nie można wznowić przebiegu.
lab-no-such-game = W pliku { $path } nie ma { $number ->
        [none] żadnej partii
       *[other] partii { $number }
    }.
lab-replay-astray = Partia odbiega od zapisu w ruchu { $move }. { $theirs ->
        [none] Zmieniono zapis albo zasady.
       *[other] Rozegrano ją w Starhall { $theirs }, a ziarno powtarza partię tylko w obrębie jednego wydania.
    }
lab-workers-lost = Jedno zadanie { $attempts } razy straciło swój proces roboczy, więc przebieg został zatrzymany.
lab-not-weights = Plik { $path } jest uszkodzony albo nie pochodzi z treningu. Pozostaje bez zmian.
lab-other-network = Sieć w pliku { $path } ma inny kształt niż sieć tej gry. Pochodzi z innej gry albo z innego wydania.
lab-no-dask = --scheduler wymaga Daska, który jest w dodatku lab: pip install "starhall[lab]".
lab-no-scheduler = Pod adresem { $address } nie odpowiada żaden planista Daska: { $detail }.
lab-worker-lacks = Proces roboczy klastra nie ma modułu { $module }. Każdy potrzebuje Starhall { $ours }.
lab-worker-release = Proces roboczy klastra ma Starhall { $theirs }. Każdy potrzebuje wersji { $ours }, takiej jak tutaj.

chart-title = { $game }: odsetek wygranych
chart-run = { $games ->
        [one] 1 partia
        [few] { $games } partie
       *[many] { $games } partii
    }, ziarno { $seed }. Wspólna wygrana jest dzielona.
chart-key = Kropka to odsetek wygranych, a odcinek to jego przedział ufności 95%. Linia przerywana oznacza równy udział.
chart-by-bot = Według bota
chart-by-seat = Według miejsca
chart-all-games = Wszystkie partie
chart-all-bots = Wszystkie boty razem
chart-seat = Miejsce { $seat }
chart-wins = Wygrane
chart-games = Partie
chart-rate = { NUMBER($rate, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
chart-row = { $name }: { $games ->
        [0] brak partii
       *[other] { chart-rate } (od { NUMBER($low, maximumFractionDigits: 1) } do { NUMBER($high, maximumFractionDigits: 1) }) z { $games }
    }
