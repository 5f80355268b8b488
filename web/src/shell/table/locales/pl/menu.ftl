## The table's menu

menu-title = Menu stołu
menu-save = Zapisz
menu-cancel = Anuluj
menu-bot = Poziom bota
menu-host-only = Zmienić to może tylko gospodarz stołu.
menu-pause = Wstrzymaj grę
menu-resume = Wznów grę
menu-undo = Poproś o cofnięcie
menu-undo-text =
    Gra wróci do { $chosen ->
        [yes] tej pozycji
       *[no] chwili tuż przed twoim ostatnim ruchem
    }{ $alone ->
        [yes] .
       *[no] , jeśli wszyscy się zgodzą.
    } To, czego nikt nie widział, zostanie przetasowane, a kości potoczą się od nowa.
menu-undo-do =
    { $alone ->
        [yes] Cofnij grę
       *[no] Zapytaj stół
    }
menu-stand-in = Niech gra za mnie bot
menu-stand-in-text = Bot będzie wykonywał twoje ruchy, dopóki nie wrócisz do gry. Możesz wrócić w każdej chwili.
menu-stand-in-do = Oddaj miejsce botowi
menu-take-back = Wróć do gry
menu-replay = Powtórka
menu-fork = Wypróbuj tę pozycję z botami
menu-fork-text =
    Otworzymy nowy stół w tej pozycji, a ten pozostanie bez zmian. { $redealt ->
        [yes] Wszystko, czego tu nie widzisz, rozdamy od nowa.
       *[no] Wszyscy zachowują swoje karty.
    }
menu-fork-seat = Graj na miejscu gracza
menu-fork-do = Otwórz nowy stół
menu-export = Zapisz grę do pliku
menu-seat = Imię i kolor
menu-arrange = Miejsca i opcje
menu-people = Gracze
menu-rules = Zasady stołu
menu-watch = Link dla widzów
menu-watch-text = Kto go otworzy, zobaczy tylko to, co wiedzą wszyscy gracze, oraz wspólny czat.
menu-fill = Zacznij z botami
menu-fill-text = Boty zajmą wolne miejsca i gra ruszy od razu.
menu-fill-do = Rozpocznij grę
menu-leave = Odejdź od stołu
menu-leave-text = Twoje miejsce się zwolni. Dopóki któreś jest wolne, możesz wrócić przez link z zaproszeniem.
menu-leave-do = Odejdź
menu-resign = Poddaj się
menu-resign-text = Tego nie da się cofnąć i nie będziesz już mieć szans na wygraną. Jeśli inni grają dalej, twoje miejsce zajmie bot.
menu-resign-do = Poddaj się ostatecznie
menu-abandon = Przerwij grę
menu-abandon-text =
    Gra skończy się bez zwycięzcy{ $alone ->
        [yes] .
       *[no] , jeśli wszyscy się zgodzą.
    } Zostanie zachowana i będzie można ją odtworzyć.
menu-abandon-do =
    { $alone ->
        [yes] Przerwij
       *[no] Zapytaj stół
    }
menu-delete = Usuń stół
menu-delete-text = Stół, jego ruchy i czat znikną dla wszystkich. Tego nie da się cofnąć.
menu-delete-do = Usuń na zawsze

## Other players

people-replace = Poproś o bota
people-replace-text = { $name } dostanie bota w zastępstwie i w każdej chwili może wrócić do gry. Wystarczy zgoda tej osoby albo zgoda połowy pozostałych i minuta bez sprzeciwu. Jeśli w powolnej grze trwa u niej noc, czas na sprzeciw minie godzinę po końcu nocy.
people-reissue = Wydaj nowy link
people-reissue-text = Dla kogoś, kto stracił dostęp do miejsca. Dostaniesz nowy link, a { $name } straci dostęp na wszystkich urządzeniach, dopóki go nie otworzy. Wszyscy dowiedzą się o tym z czatu.
people-reissued = Ten link może dostać tylko { $name }: kto go otworzy, zajmie miejsce i pozna jego sekrety. Pokazujemy go tylko raz.
people-link = Link do miejsca

## House rules

house-off = Brak
house-spectators = Widzowie
house-spectators-choice =
    { $allowed ->
        [yes] Mogą oglądać
       *[no] Bez widzów
    }
house-spectators-brief =
    { $allowed ->
        [yes] Widzowie mogą oglądać.
       *[no] Bez widzów.
    }
house-coach = Podpowiedzi trenera
house-coach-choice =
    { $allowed ->
        [yes] Dozwolone
       *[no] Bez podpowiedzi
    }
house-coach-brief =
    { $allowed ->
        [yes] Gracze mogą prosić o podpowiedzi.
       *[no] Bez podpowiedzi.
    }
house-clock = Czas na każdą decyzję
house-clock-help = Potem gra bot, dopóki gracz nie wróci. Zegar nastawiony na godzinę lub dłużej staje na czas nocy gracza.
house-reminder = Czas do przypomnienia
house-reminder-help = Gracz, na którego wciąż czekamy, dostanie kolejne powiadomienie.
house-pass_delay = Najdłuższe czekanie na reakcje
house-pass_delay-help = Gdy ktoś mógłby zareagować, stół czeka przez losowy czas, nie dłuższy niż ten, żeby zwłoka nie zdradziła karty.
clock-label =
    { $own ->
        [yes] Twój pozostały czas
       *[no] Pozostały czas: { $name }
    }
clock-days = { $days } d { $hours } h
clock-hours = { $hours } h { $minutes } min
clock-short = Twój czas zaraz się skończy.

## Under the top bar

affairs-label = Przy stole
affairs-stand-in = Gra za ciebie bot.
affairs-resigned = Po twojej rezygnacji gra za ciebie bot.
proposal-asks =
    { $own ->
        [yes] Prosisz
       *[no] { $name } prosi
    }
proposal-undo =
    { proposal-asks } o cofnięcie gry do { $round ->
        [0] etapu przygotowania
       *[other] pozycji z rundy { $round }
    }.
proposal-stand_in =
    { proposal-asks } o bota na { $you ->
        [yes] twoje miejsce
       *[no] miejsce, które zajmuje { $about }
    }.
proposal-abandon = { proposal-asks } o przerwanie gry.
proposal-look = Zobacz w powtórce
proposal-awaited = Bez odpowiedzi: { $names }.
proposal-ripening = Czas na sprzeciw: do { $time }.
proposal-lapsing = Prośba ważna do { $time }.
proposal-agree = Zgoda
proposal-object = Sprzeciw
proposal-withdraw = Wycofaj

## The replay

replay-first = Na początek
replay-back = Krok wstecz
replay-on = Krok naprzód
replay-last = Na koniec
replay-run = Odtwarzaj ruchy
replay-stop = Zatrzymaj odtwarzanie
replay-slider = Pozycja
replay-seat = Czyj widok
replay-as = Patrzy { $name }
replay-undo = Cofnij dotąd
replay-fork = Graj od tej chwili
