## Before the game

lobby-loading = Rozkładamy grę…
lobby-title =
    { $count ->
        [one] Czekamy jeszcze na jedną osobę
        [few] Czekamy jeszcze na { $count } osoby
       *[many] Czekamy jeszcze na { $count } osób
    }
lobby-text = Każdy, kto ma link, może zająć wolne miejsce. Gra ruszy, gdy zbierze się komplet.
lobby-watching = Gra ruszy, gdy zbierze się komplet. Aby zagrać, poproś kogoś przy stole o link z zaproszeniem.
lobby-link = Link z zaproszeniem
lobby-copy = Kopiuj
lobby-copied = Link skopiowany.
lobby-copy-failed = Link jest zaznaczony: skopiuj go samodzielnie.
lobby-loopback = Ten link otworzy się tylko na tym komputerze.
lobby-loopback-help = Aby działał na innych urządzeniach w twojej sieci, uruchom serwer ponownie w ten sposób:
join-title = Masz zaproszenie do gry
join-text = Przedstaw się i zajmij wolne miejsce.
join-sit = Zajmij miejsce
join-watch = Tylko oglądaj

## Dead ends

lost-home = Przejdź na stronę główną
lost-reload = Odśwież stronę
lost-page = Nie możemy pokazać tej strony
lost-page-text = Sprawdź, czy link jest skopiowany w całości.
lost-table = Nie ma takiego stołu
lost-table-text = Być może usunął go gospodarz. Sprawdź, czy link jest skopiowany w całości i czy prowadzi do właściwego serwera.
lost-full = Przy tym stole jest już komplet
lost-full-text = Wszystkie miejsca są zajęte, ale możesz oglądać grę.
lost-private = To prywatny stół
lost-private-text = Nie wpuszcza widzów. Jeśli tu grasz, otwórz najpierw na tym urządzeniu swój prywatny link.
lost-invite = To zaproszenie nie działa
lost-invite-text = Być może brakuje części linku. Poproś kogoś przy stole o ponowne wysłanie.
lost-seat = Nie rozpoznajemy twojego miejsca
lost-seat-text = Miejsce mogło dostać nowy link albo przypaść komuś innemu. Gospodarz stołu może wysłać ci nowy link.
lost-game = Nie możemy pokazać tej gry
lost-game-text = Serwer zna grę, której ta strona nie zna. Odświeżenie może pomóc.
lost-broken = Nie udało się pokazać stołu
lost-broken-text = Twoja gra jest bezpieczna na serwerze. Odśwież stronę, aby grać dalej.
