### Twilight Imperium in the terminal.

ti4-unknown-name =
    Nic nie nazywa się { $name }.{ $likely ->
        [none] { "" }
       *[other] { " " }Czy chodzi o: { $likely }?
    }

## The table

ti4-text-legend = 2:Jord to planeta gracza 2, 2▲5 to 5 jego statków, a • to twój żeton dowodzenia. 4/2 przy planecie to zasoby/wpływy, a [nawias] oznacza wyczerpanie. ? 18 pokazuje wszystko w układzie 18. Polskie nazwy kart są nasze i mogą się różnić od tych z pudełka, więc obok podajemy angielskie.
ti4-text-state =
    { $round ->
        [0] Przygotowanie gry
       *[other] Runda { $round }
    }. Gra do { $points } punktów.{ $custodians ->
        [yes] { " " }Mecatol Rex strzegą namiestnicy.
       *[no] { "" }
    }
ti4-text-anomaly =
    { $anomaly ->
        [asteroid_field] asteroidy
        [supernova] supernowa
        [nebula] mgławica
       *[gravity_rift] studnia
    }
ti4-text-empty = Pusta przestrzeń.
ti4-text-home = dom { $number }
ti4-text-own-notes = Twoje własne weksle: { $notes }.
ti4-text-objectives = Cele publiczne
ti4-text-laws = Prawa
ti4-text-hand = Twoja ręka
ti4-text-player =
    { $points } PZ{ $speaker ->
        [yes] , mówca
       *[no] { "" }
    }{ $first ->
        [yes] , inicjatywa 0
       *[no] { "" }
    }{ $state ->
        [passed] , pas
        [eliminated] , poza grą
       *[none] { "" }
    } · dobra { $trade_goods } · towary { $commodities }/{ $most } · karty akcji { $cards } · tajne cele { $secrets }{ $notes ->
        [0] { "" }
       *[other] { " " }· weksle { $notes }
    }
ti4-text-row-strategy = Strategia
ti4-text-row-tokens = Żetony
ti4-text-row-planets = Planety
ti4-text-row-technologies = Technologie
ti4-text-row-scored = Tajne cele
ti4-text-row-known = Znane karty
ti4-text-row-notes = Wyłożone weksle
ti4-text-row-system = Układ { $tile }
ti4-text-pools =
    taktyka { $tactic }, flota { $fleet }, strategia { $strategy }{ $board ->
        [none] { "" }
       *[other] ; na planszy: { $board }
    }
ti4-text-ready = (przygotowane: { $resources }/{ $influence })
ti4-text-points = Punkty
ti4-text-sources = Za co

## Components

ti4-text-part =
    { $part ->
        [timing] { $text }.
        [primary] Zdolność podstawowa: { $text }
        [secondary] Zdolność drugorzędna: { $text }
        [for] Za: { $text }
        [against] Przeciw: { $text }
       *[help] { $text }
    }
ti4-text-initiative = Inicjatywa { $number }.
ti4-text-objective =
    { $deck ->
        [stage_1] Etap I
        [stage_2] Etap II
       *[secret] Tajny cel
    }, { $points } PZ.
ti4-text-requires = Wymagania: { $needs }.
ti4-text-color =
    { $color ->
        [green] zielona
        [blue] niebieska
        [yellow] żółta
       *[red] czerwona
    }
ti4-text-prerequisite = { $count }× { ti4-text-color }
ti4-text-values = { $resources }/{ $influence }
ti4-text-specialty = { ti4-text-color } specjalizacja
ti4-text-cost =
    Koszt { $cost }{ $batch ->
        [1] { "" }
       *[other] { " " }za { $batch }
    }
ti4-text-combat = Bitwa
ti4-text-rolls =
    { $name } { $hit }{ $dice ->
        [1] { "" }
       *[other] { " " }(×{ $dice })
    }
ti4-text-move = Ruch { $move }
ti4-text-capacity = Ładowność { $capacity }
ti4-text-production =
    Produkcja { $value }{ $adds ->
        [yes] { " " }+ zasoby
       *[no] { "" }
    }

## Beside an option

ti4-text-now = teraz { $count }
ti4-text-left = zostało: { $count }
ti4-text-pick =
    Inicjatywa { $number }{ $count ->
        [0] { "" }
       *[other] , do tego { ti4-told-trade_goods }
    }. { $text }
ti4-text-rival = { $faction }, { $points } PZ, dobra { $trade_goods }, towary { $commodities }
ti4-text-in-range = W zasięgu: { $ships }
ti4-text-route =
    { $path }{ $rifts ->
        [0] { "" }
        [one] , z rzutem za studnię grawitacyjną
       *[other] , z { $rifts } rzutami za studnię grawitacyjną
    }{ $boosted ->
        [yes] , dzięki premii, którą dostaje tylko jeden statek
       *[no] { "" }
    }
ti4-text-die =
    { $unit }: { $result }, trzeba { $hit }, { $hits ->
        [yes] trafienie
       *[no] pudło
    }
ti4-text-votes =
    (dotąd { $count } { $count ->
        [one] głos
        [few] głosy
       *[many] głosów
    })
ti4-text-basket = { $units }, za łączny koszt { $cost }

ti4-chart-by-faction = Według rasy
