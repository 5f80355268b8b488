new_frontiers-unknown-tile =
    Nie ma kafla ani Celu { $tile }.{ $likely ->
        [none] {""}
       *[other] {" "}Czy chodzi o: { $likely }?
    }

new_frontiers-text-supply =
    Pula PZ: { $pool }, pula Kolonistów: { $colonists }, Kredyty na Produkcji: { $credits }{ $last ->
        [yes] . To ostatnia runda.
       *[no] {""}
    }
new_frontiers-text-player = { $score } PZ ({ $chips } w żetonach), Kredyty { $credits }, Koloniści { $colonists }, siła { $military }, Kolonie { $colonies }/8, pola { $spaces }/11
new_frontiers-text-stand-ins = Kafel z * to zamiennik, w całości lub w części. Więcej mówi jego opis.
new_frontiers-text-track = Pierwszeństwo
new_frontiers-text-market = Do kupienia
new_frontiers-text-goals = Cele
new_frontiers-text-hidden-goal =
    { $goal ->
        [none] Cel
       *[other] { $goal }
    } (zakryty, ma go { $name })
new_frontiers-text-colonies = Kolonie
new_frontiers-text-developments = Technologie
new_frontiers-text-explored = Odkryte Planety
new_frontiers-text-chips = Żetony
new_frontiers-text-total = Razem
new_frontiers-text-tiebreak = Kredyty i dobra
new_frontiers-text-pass =
    { $kind ->
        [reveal] Zostaw zakryty
       *[other] Pas
    }
new_frontiers-text-reveal = Odkryj go
new_frontiers-text-colonists = Weź 2 Kolonistów
new_frontiers-text-pay = zapłać { $credits }
new_frontiers-text-conquer = podbij
new_frontiers-text-replace = za darmo, w miejsce Kolonii { $old }
new_frontiers-text-upgrade = w miejsce Kolonii { $old }, oprócz Akcji
new_frontiers-text-bonus = bonus Akcji

new_frontiers-chart-by-home_colony = Według Rodzimej Kolonii
