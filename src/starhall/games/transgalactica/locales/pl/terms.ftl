### Pojęcia z instrukcji. Ilości są w bierniku, jak po „zyskaj” i „zapłać”.

transgalactica-amount-ore =
    { $ore } { $ore ->
        [one] surowiec
        [few] surowce
       *[many] surowców
    }
transgalactica-amount-energy = { $energy } energii
transgalactica-amount-alien =
    { $alien } { $alien ->
        [one] obcego
        [few] obcych
       *[many] obcych
    }
transgalactica-amount-credit =
    { $credit } { $credit ->
        [one] kredyt
        [few] kredyty
       *[many] kredytów
    }
transgalactica-amount-any =
    { $any } { $any ->
        [one] dowolny zasób
        [few] dowolne zasoby
       *[many] dowolnych zasobów
    }
transgalactica-amount-vp = { $vp } PZ
transgalactica-nothing = nic
transgalactica-and = { $first } i { $last }
transgalactica-or = { $first } lub { $last }
transgalactica-then = { $first }, a potem { $last }
transgalactica-either = { $first }; albo { $last }

transgalactica-item-ore = Surowce
transgalactica-item-energy = Energia
transgalactica-item-alien = Obcy
transgalactica-item-credit = Kredyty
transgalactica-worker-captain = Kapitan
transgalactica-worker-crew = Załogant
transgalactica-worker-lieutenant = Porucznik

transgalactica-action-omni = Wszechakcja
transgalactica-action-exploration = Eksploracja
transgalactica-action-mining = Wydobycie
transgalactica-action-trade = Handel
transgalactica-action-technology = Technologia
transgalactica-action-military = Wojskowość
transgalactica-action-production = Produkcja
transgalactica-action-politics = Polityka

## Tor nazywa się tak jak jego akcja. Te dwie formy są w dopełniaczu.

transgalactica-of-track =
    { $track ->
        [technology] technologii
        [military] wojskowości
        [production] produkcji
        [politics] polityki
       *[trade] handlu
    }
transgalactica-of-action =
    { $action ->
        [omni] wszechakcji
        [exploration] eksploracji
        [mining] wydobycia
        [technology] technologii
        [military] wojskowości
        [production] produkcji
        [politics] polityki
       *[trade] handlu
    }
transgalactica-the-action =
    { $level ->
        [main] główną
       *[secondary] dodatkową
    } { $action ->
        [omni] wszechakcję
       *[other] akcję { transgalactica-of-action }
    }
transgalactica-a-worker =
    { $worker ->
        [captain] kapitana
        [lieutenant] porucznika
       *[crew] załoganta
    }

transgalactica-colour-green = zielona
transgalactica-colour-yellow = żółta
transgalactica-colour-purple = fioletowa
transgalactica-colour-gray = szara
transgalactica-colour-all = wielokolorowa
transgalactica-type-commercial = komercyjna
transgalactica-type-war = wojenna
transgalactica-type-cultural = kulturalna

## Skąd pochodzą PZ gracza.

transgalactica-part-income = Dochód i tory
transgalactica-part-mining = Wydobycie
transgalactica-part-missions = Misje
transgalactica-part-senate = Senat
transgalactica-part-pirates = Piraci
transgalactica-part-military = Przewaga wojskowa
transgalactica-part-planets = Planety
transgalactica-part-technologies = Technologie
transgalactica-part-bonuses = Żetony, bogactwo i zdolność
transgalactica-part-goal = Cel
transgalactica-part-credits = Kredyty
transgalactica-part-resources = Zasoby
transgalactica-part-total = Razem

transgalactica-ending-last_round = rozegrano wszystkie pięć rund
transgalactica-ending-round_limit = osiągnięto limit rund

transgalactica-option-captains = Kapitanów na gracza
transgalactica-option-captains-help = Instrukcja daje po trzech kapitanów w grze dwuosobowej, a w pozostałych po dwóch. Według spisu elementów trzech jest też w grze trzyosobowej.
transgalactica-option-pack = Własne elementy
transgalactica-option-pack-help = Mapy, tory i żetony są tu zastępcze. Zastąpi je pakiet poprawiony według twojego pudełka.

## Dlaczego czegoś nie można wybrać. Każdy dostaje `track`, `need` i `have` przeszkody.

transgalactica-why-occupied = To pole zajął już w tej rundzie kapitan.
transgalactica-why-no_captain = Nie masz już w tej rundzie wolnego kapitana.
transgalactica-why-no_worker = Nie masz już w tej rundzie wolnego kapitana ani załoganta.
transgalactica-why-no_crew = Potrzebny jest załogant, który w tej rundzie jeszcze nie pracował.
transgalactica-why-cannot_pay = Nie stać cię na to.
transgalactica-why-top = Jesteś już na końcu toru { transgalactica-of-track }.
transgalactica-why-level = Wymaga poziomu { transgalactica-of-track } { $need }, a masz { $have }.
transgalactica-why-no_effect = Teraz nic by to nie dało.
transgalactica-why-used = To już wykorzystano w tej rundzie.
transgalactica-why-no_outpost = Nie masz tam placówki.
transgalactica-why-pirates = Najpierw trzeba pokonać piratów o sile { $need }. Twój poziom wojskowości to { $have }.
transgalactica-why-built = Masz tam już placówkę.
transgalactica-why-full = Wszystkie pola placówek są tam zajęte.
transgalactica-why-none_left = Wszystkie twoje placówki są już na mapie.
transgalactica-why-no_marker = Nie masz znacznika rozwoju. Kolejne daje tor handlu.
transgalactica-why-marked = Masz już tę technologię.
transgalactica-why-log_full = Twój dziennik jest pełny i nie ma w nim misji tego poziomu do zwrotu.
transgalactica-why-unmet = Nie spełniasz wymagań.
transgalactica-why-seated = Masz już fotel za ten dekret.
transgalactica-why-no_seat = Za ten dekret nie ma już wolnego fotela.
