## The prompt bar

prompt-label = Twój ruch
prompt-your-turn = Twoja kolej.
prompt-waiting = Czekamy na pozostałych graczy…
# The names stay in the nominative, since a player's name cannot be declined.
prompt-waiting-for =
    { $count ->
        [one] Czekamy, aż { $names } wykona ruch…
       *[other] Czekamy, aż { $names } wykonają ruch…
    }
prompt-playing = Gra toczy się dalej…
prompt-over = Gra dobiegła końca.
prompt-paused = Gra jest wstrzymana.
prompt-confirm = Zatwierdź
prompt-hint = Podpowiedź
prompt-undo = Cofnij
prompt-skip = Przewiń
prompt-results = Wyniki

## The log

log-title = Przebieg gry
log-latest = Ostatnie ruchy
log-earlier = Pokaż wcześniejsze wpisy
log-empty = Jeszcze nic się nie wydarzyło.
log-setup = Przygotowanie
log-round = Runda { $round }
log-since-you-left = Pod twoją nieobecność
log-forked = Ta gra toczy się od pozycji z innego stołu.
log-rewound =
    Za zgodą stołu { $you ->
        [yes] cofasz
       *[no] { $name } cofa
    } grę do { $round ->
        [0] etapu przygotowania
       *[other] wcześniejszej pozycji z rundy { $round }
    }.
log-undone =
    { $you ->
        [yes] Cofasz
       *[no] { $name } cofa
    } swój wybór.

## The end

end-title = Koniec gry
end-you-win = Wygrywasz!
end-winners =
    { $count ->
        [one] Wygrywa { $names }
       *[other] Wspólnie wygrywają { $names }
    }
end-winner = Zwycięstwo
end-points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }
end-chart = Punkty po każdej rundzie
end-no-winner = Nikt nie wygrywa
end-resigned = Gra skończyła się poddaniem. Punkty liczymy według stanu z tej chwili.
end-abandoned = Stół zgodził się przerwać grę. Oto punkty z tej chwili.
end-despite-resigning = Gra została rozegrana do końca. Kto się poddał, nie może wygrać.
end-seat-resigned = po rezygnacji
end-replay = Powtórka
end-back = Wróć do stołu
end-rematch = Rewanż
end-rematch-join = Dołącz do rewanżu

## Who sits at the table

seat-person = Gracz { $number }
seat-open = Wolne miejsce
seat-you = ty
seat-host = gospodarz
seat-bot-plays = gra bot w zastępstwie
seat-stood-in = { $name } (gra bot w zastępstwie)
seat-resigned = { $name } (po rezygnacji)
seat-namesake = { $name } ({ $number })
seat-bot =
    { $star } ({ $level ->
        [random] losowy bot
        [easy] łatwy bot
        [normal] zwykły bot
        [hard] trudny bot
       *[other] bot { $level }
    })
seat-star =
    { $seat ->
        [0] Altair
        [1] Wega
        [2] Rigel
        [3] Mira
        [4] Deneb
        [5] Syriusz
        [6] Kapella
       *[7] Antares
    }

## Around the table

bar-home = Strona główna
bar-watching = Oglądasz
bar-offline = Brak połączenia. Próbujemy ponownie…
title-your-turn = ● Twoja kolej · { $title }
settings-title = Ustawienia
settings-language = Język
settings-speed = Tempo gry
settings-speed-slow = Wolne
settings-speed-normal = Zwykłe
settings-speed-fast = Szybkie
settings-speed-instant = Od razu
settings-speed-help = Jak długo widać każdy ruch.
settings-speed-key = Klawisz Escape przewija do przodu.
settings-sounds = Dźwięki
settings-sounds-off = Wyłączone
settings-sounds-on = Włączone
settings-sounds-help = Ciche sygnały: twoja kolej, karty i pionki, kości, wiadomości oraz koniec gry.
settings-reduced-motion = Twoje urządzenie prosi o ograniczenie animacji, więc ruchy widać od razu.

## Pieces that the games share

score-title = Wynik: { $name }
score-open = { $name }: { $vp } PZ. Pokaż składniki.
score-total = Razem
end-reason = Gra dobiegła końca: { $endings }.
piece-pick = Wybierz
piece-unpick = Odznacz
piece-peek-hint = Więcej: prawy przycisk myszy lub klawisz I.
rules-title = Zasady i symbole
