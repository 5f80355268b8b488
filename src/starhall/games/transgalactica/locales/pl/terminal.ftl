### Stół w terminalu.

transgalactica-text-round = Runda { $round } z { $rounds }. Kolejność: { $order }.
transgalactica-text-actions = Kapitanowie
transgalactica-text-mining-token = Żeton wydobycia
transgalactica-text-technologies = Technologie
transgalactica-text-missions = Misje
transgalactica-text-completed = Wykonane
transgalactica-text-decrees = Dekrety
transgalactica-text-tokens = Żetony
transgalactica-text-reserve = Zapas
transgalactica-text-goals = Cele
transgalactica-text-income = Następny dochód
transgalactica-text-mines = Wydobycie daje
transgalactica-text-planet = Planeta
transgalactica-text-spaces = Placówki (handel)
transgalactica-text-here = Na miejscu
transgalactica-text-routes = Trasy (energia)
transgalactica-text-bonus = żeton
transgalactica-text-ship = statek: { $name }
transgalactica-text-workers =
    Wolni kapitanowie: { $captains }. Wolni załoganci: { $ready } z { $crew }.{ $lieutenant ->
        [yes] {" "}Porucznik jest wolny.
       *[no] {""}
    } Znaczniki rozwoju: { $markers }.
transgalactica-text-legend = ◎ to tunel, a liczba w nawiasie za kartą to poziom, który ją otwiera. Mapa, tory i żetony mogą być zastępcze: poproś o pomoc, np. „? polityka”.
transgalactica-text-send = Wyślij { transgalactica-a-worker } na planetę { $planet }
transgalactica-text-fly =
    { $ships ->
        [1] Leć
       *[other] Statek { $ship }: leć
    } { $way ->
        [warp] tunelem{" "}
       *[other] {""}
    }do planety { $planet }{ $cost ->
        [none] {""}
       *[other] {" "}za { $cost }
    }
transgalactica-text-fight = Pokonaj piratów przy planecie { $planet }
transgalactica-text-build =
    Postaw placówkę na planecie { $planet }{ $cost ->
        [none] {""}
       *[other] {" "}za { $cost }
    }
transgalactica-text-take = Weź { $amounts }
transgalactica-text-pay = Zapłać { $amounts }
transgalactica-text-use =
    { $verb ->
        [reserve] Żeton z zapasu
        [complete] Wykonaj
        [power] Użyj
       *[other] Żeton
    }: { $what }
transgalactica-text-swap = { $mission }, z oddaniem karty { $returned }
transgalactica-text-waive =
    { $mission }, bez { $waived ->
        [cost] kosztu
       *[other] wymagań
    }
transgalactica-text-senate = Senat: { $decree }, { $office }
transgalactica-unknown-component =
    W tej grze nie ma niczego o nazwie { $name }.{ $likely ->
        [none] {""}
       *[other] {" "}Czy chodzi o: { $likely }?
    }

transgalactica-chart-by-ability = Według zdolności
