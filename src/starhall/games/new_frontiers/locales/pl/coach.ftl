### Co zmienia ruch, dla trenera. `$count` ma znak, a `$size` go nie ma.

new_frontiers-coach-points =
    { $count } { $size ->
        [one] punkt zwycięstwa
        [few] punkty zwycięstwa
        [many] punktów zwycięstwa
       *[other] punktu zwycięstwa
    }
new_frontiers-coach-credits =
    { $count } { $size ->
        [one] Kredyt
        [few] Kredyty
        [many] Kredytów
       *[other] Kredytu
    }
new_frontiers-coach-colonists =
    { $count } { $size ->
        [one] Kolonista
        [few] Kolonistów
        [many] Kolonistów
       *[other] Kolonisty
    }
new_frontiers-coach-goods =
    { $count } { $size ->
        [one] dobro
        [few] dobra
        [many] dóbr
       *[other] dobra
    }
new_frontiers-coach-colonies =
    { $count } { $size ->
        [one] Kolonia
        [few] Kolonie
        [many] Kolonii
       *[other] Kolonii
    }
new_frontiers-coach-explored =
    { $count } { $size ->
        [one] Odkryta Planeta
        [few] Odkryte Planety
        [many] Odkrytych Planet
       *[other] Odkrytej Planety
    }
new_frontiers-coach-military = { $count } do siły militarnej
new_frontiers-coach-rivals-points =
    { $count } { $size ->
        [one] punkt zwycięstwa
        [few] punkty zwycięstwa
        [many] punktów zwycięstwa
       *[other] punktu zwycięstwa
    } średnio dla rywala
new_frontiers-coach-rivals-credits =
    { $count } { $size ->
        [one] Kredyt
        [few] Kredyty
        [many] Kredytów
       *[other] Kredytu
    } średnio dla rywala
