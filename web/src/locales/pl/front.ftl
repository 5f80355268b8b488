## The front page

front-headline = Siadaj do stołu.
front-headline-end = Galaktyka czeka.
front-lead = Stół do kosmicznych planszówek, który zna każdą zasadę i dochowa każdej tajemnicy. Graj z botami albo wyślij link znajomym. Bez rejestracji.
front-games = Gry
front-players = { $least }–{ $most } graczy
front-play = Graj
front-not-yet = Jeszcze niedostępna
me-title = Ty i twoje urządzenia
front-notice = Starhall to nieoficjalny projekt fanowski, który powstaje bez udziału i poparcia autorów oraz wydawców gier. Gry i ich nazwy należą do wydawców. Jeśli któraś ci się spodoba, kup pudełko.

## The games

game-unknown = Nieznana gra
game-rftg = Race for the Galaxy
game-rftg-blurb = Zbuduj imperium z kart, z których każda to świat, technologia albo zapłata za nie. Wszyscy wybierają naraz.
game-new_frontiers = New Frontiers
game-new_frontiers-blurb = Odkrywaj planety, wysyłaj kolonistów i sprzedawaj dobra. Z każdej twojej akcji korzystają też rywale.
game-ti4 = Twilight Imperium 4
game-ti4-blurb = Floty, handel i polityka na wielką skalę. Stawką jest tron galaktyki.
game-transgalactica = Transgalactica
game-transgalactica-blurb = Wyślij w drogę kapitana i załogę, otwieraj szlaki między gwiazdami i zjednaj sobie senat.

## My tables

mine-title = Twoje stoły
mine-your-turn = Twoja kolej
mine-playing = Ruch innych graczy
mine-waiting = Czeka na graczy
mine-paused = Gra wstrzymana
mine-over = Gra zakończona
mine-won = Twoje zwycięstwo
mine-unknown = Brak połączenia
mine-gone = Nie ma go już na serwerze
mine-all = Pokaż wszystkie ({ $count })
mine-fewer = Pokaż mniej
mine-remove = Usuń z listy
mine-remove-title = Usunąć ten stół?
mine-remove-text = Stół zniknie z listy w tej przeglądarce i wróci, gdy otworzysz jego link. Miejsce pozostaje twoje, więc inni mogą na ciebie czekać. Aby odejść z gry, poddaj się w menu stołu.
mine-remove-ended = Stół zniknie z listy w tej przeglądarce. Z serwera niczego nie usuwamy.
mine-remove-confirm = Usuń
mine-keep = Zostaw

## A new table

form-name = Twoje imię
form-name-optional = Nieobowiązkowe
form-players = Liczba graczy
form-rivals = Przeciwnicy
form-seats = Miejsca
form-seat = Miejsce { $number }
form-bot =
    { $level ->
        [random] Losowy bot
        [easy] Łatwy bot
        [normal] Zwykły bot
        [hard] Trudny bot
       *[other] { $level } (bot)
    }
form-open = Osoba zaproszona linkiem
form-here = Osoba przy tym urządzeniu
form-guest = Imię gracza { $number }
form-passphrase = Hasło serwera
form-passphrase-help = Poda ci je osoba, która prowadzi ten serwer. Zaproszeni gracze go nie potrzebują.
form-more = Więcej opcji
form-start = Rozpocznij grę
form-invite = Utwórz zaproszenie
option-max_rounds = Limit rund
option-max_rounds-help = Jeśli gra nie skończy się wcześniej, po tej rundzie liczymy punkty.

## A pack, in the new-table form

form-pack-choose = Wybierz pakiet
form-pack-drop = albo upuść tu jego plik
form-pack-download = Pobierz nasz, do edycji
form-pack-remove = Graj bez tego pakietu
form-pack-kept = Pakiet stołu
form-pack-checking = Sprawdzanie…
form-pack-good =
    Z tym pakietem można grać{ $count ->
        [0] .
        [one] , mimo 1 ostrzeżenia.
       *[other] , mimo { $count } ostrzeżeń.
    }
form-pack-bad =
    W pakiecie { $count ->
        [one] jest błąd
       *[other] są błędy
    }. Popraw plik i wybierz go ponownie albo go usuń.
form-pack-unreadable = Nie udało się odczytać pliku. Wybierz go ponownie.
form-pack-other-game = To pakiet do gry { $other }, a nie { $game }.
form-pack-mistakes = Błędy: { $count }
form-pack-warnings = Ostrzeżenia: { $count }

## A game from a file

import-title = Wczytaj grę z pliku
import-help = Otwórz zakończoną grę, zapisaną do pliku z menu stołu na tym lub innym serwerze. Możesz ją odtworzyć i grać dalej od dowolnego ruchu.
import-file = Plik z grą
import-open = Otwórz grę
