### Co zmienia ruch, dla trenera. `$count` ma znak, a `$size` go nie ma.

ti4-coach-points =
    { $count } { $size ->
        [one] punkt zwycięstwa
        [few] punkty zwycięstwa
        [many] punktów zwycięstwa
       *[other] punktu zwycięstwa
    }
ti4-coach-objectives =
    { $count } { $size ->
        [one] spełniony cel
        [few] spełnione cele
        [many] spełnionych celów
       *[other] spełnionego celu
    }
ti4-coach-planets =
    { $count } { $size ->
        [one] planeta
        [few] planety
        [many] planet
       *[other] planety
    }
ti4-coach-resources =
    { $count } { $size ->
        [one] zasób na rundę
        [few] zasoby na rundę
        [many] zasobów na rundę
       *[other] zasobu na rundę
    }
ti4-coach-influence =
    { $count } { $size ->
        [one] wpływ na rundę
        [few] wpływy na rundę
        [many] wpływów na rundę
       *[other] wpływu na rundę
    }
ti4-coach-technologies =
    { $count } { $size ->
        [one] technologia
        [few] technologie
        [many] technologii
       *[other] technologii
    }
ti4-coach-fleet = { $count } do wartości twojej floty
ti4-coach-rival-fleets = { $count } do wartości flot rywali
ti4-coach-infantry =
    { $count } { $size ->
        [one] jednostka piechoty
        [few] jednostki piechoty
        [many] jednostek piechoty
       *[other] jednostki piechoty
    }
ti4-coach-structures =
    { $count } { $size ->
        [one] budowla
        [few] budowle
        [many] budowli
       *[other] budowli
    }
ti4-coach-trade-goods =
    { $count } { $size ->
        [one] dobro
        [few] dobra
        [many] dóbr
       *[other] dobra
    }
ti4-coach-tokens =
    { $count } { $size ->
        [one] żeton dowodzenia
        [few] żetony dowodzenia
        [many] żetonów dowodzenia
       *[other] żetonu dowodzenia
    }
ti4-coach-secrets =
    { $count } { $size ->
        [one] tajny cel na ręce
        [few] tajne cele na ręce
        [many] tajnych celów na ręce
       *[other] tajnego celu na ręce
    }
ti4-coach-cards =
    { $count } { $size ->
        [one] karta akcji
        [few] karty akcji
        [many] kart akcji
       *[other] karty akcji
    }
