new_frontiers-action-retreat = Izolacja
new_frontiers-action-retreat-help = Brak Akcji. Bonus: 2 Kredyty.
new_frontiers-action-chart_goals = Przegląd galaktycznych Celów
new_frontiers-action-chart_goals-help = Brak Akcji. Bonus: awans o jedno miejsce, 1 Kredyt i jeden z trzech wierzchnich Celów, zakryty. Poprzedni zakryty Cel zostaje odkryty.
new_frontiers-action-develop = Rozwój Technologii
new_frontiers-action-develop-help = Każdy może kupić Technologię. Bonus: płacisz o 1 Kredyt mniej.
new_frontiers-action-explore = Odkrywanie
new_frontiers-action-explore-help = Każdy bierze jedną z 7 Planet z woreczka. Bonus: na koniec bierzesz drugą.
new_frontiers-action-settle = Kolonizacja
new_frontiers-action-settle-help = Każdy kolonizuje Odkrytą Planetę albo bierze 2 Kolonistów. Bonus: najpierw 1 Kolonista.
new_frontiers-action-produce = Produkcja
new_frontiers-action-produce-help =
    Każda pusta Kolonia produkcyjna dostaje dobro. Bonus: dobro na jednej Kolonii zdobycznej{ $credits ->
        [0] {""}
       *[other] {" "}oraz { new_frontiers-amount-credits } z tego kafla
    }.
new_frontiers-action-trade_consume = Sprzedaż / Konsumpcja
new_frontiers-action-trade_consume-help = Każdy może sprzedać dobro, a potem musi użyć Zdolności konsumpcyjnych. Bonus: 1 PZ.
new_frontiers-action-envoys = Wysłanie dyplomatów
new_frontiers-action-envoys-help = Brak Akcji. Bonus: 1 PZ i pierwsze miejsce na torze pierwszeństwa.

new_frontiers-sort-explore = Odkrywanie
new_frontiers-sort-develop = Rozwój Technologii
new_frontiers-sort-settle = Kolonizacja
new_frontiers-sort-produce = Produkcja
new_frontiers-sort-trade = Sprzedaż
new_frontiers-sort-consume = Konsumpcja

new_frontiers-good-novelty = Nowości
new_frontiers-good-rare = Rzadkie Pierwiastki
new_frontiers-good-genes = Geny
new_frontiers-good-alien = Technologie Obcych
new_frontiers-good =
    { $good ->
        [novelty] Nowości
        [rare] Rzadkie Pierwiastki
        [genes] Geny
        [gray] szara
       *[alien] Technologie Obcych
    }

new_frontiers-keyword-alien = Obcy
new_frontiers-keyword-imperium = Imperium
new_frontiers-keyword-rebel = Rebelia
new_frontiers-keyword-terraforming = Terraformująca
new_frontiers-keyword-uplift = Wspomagana

## In the accusative.

new_frontiers-amount-credits =
    { $credits } { $credits ->
        [one] Kredyt
        [few] Kredyty
       *[many] Kredytów
    }
new_frontiers-amount-vp = { $vp } PZ
new_frontiers-amount-colonists =
    { $colonists } { $colonists ->
        [one] Kolonistę
       *[other] Kolonistów
    }
new_frontiers-amount-goods =
    { $count } { $count ->
        [one] dobro
        [few] dobra
       *[many] dóbr
    }{ $good ->
        [any] {""}
       *[other] {" "}({ new_frontiers-good })
    }

new_frontiers-goal-civil_service = Służby cywilne
new_frontiers-goal-civil_service-help = 2, 5 lub 8 PZ za 2, 4 lub 6 Zdolności konsumpcyjnych.
new_frontiers-goal-conscription = Pobór do wojska
new_frontiers-goal-conscription-help = 2, 5 lub 8 PZ za 3, 5 lub 7 wolnych Kolonistów.
new_frontiers-goal-diversity = Zróżnicowanie
new_frontiers-goal-diversity-help = 3 lub 8 PZ za Kolonie 3 lub 4 rodzajów. Szare się nie liczą.
new_frontiers-goal-exploration = Odkrywanie
new_frontiers-goal-exploration-help = Po Odkrywaniu lub Kolonizacji możesz zmagazynować jedną Planetę odrzucaną z powodu limitu 9. 2, 5 lub 8 PZ za 1, 2 lub 4 Planety.
new_frontiers-goal-resource_stockpile = Magazynowanie zasobów
new_frontiers-goal-resource_stockpile-help = Po Produkcji możesz magazynować dobra ze swoich Kolonii. 2, 5 lub 8 PZ za 2, 4 lub 6 dóbr.
new_frontiers-goal-sales_tax = Podatek obrotowy
new_frontiers-goal-sales_tax-help = Możesz magazynować Kredyty ze Sprzedaży. 2, 5 lub 8 PZ za 3, 5 lub 7 Kredytów.
new_frontiers-goal-skilled_workforce = Wykwalifikowana siła robocza
new_frontiers-goal-skilled_workforce-help = 2, 5 lub 8 PZ za Zdolności z 4, 5 lub 6 dziedzin: Odkrywania, Rozwoju Technologii, Kolonizacji, Produkcji, Sprzedaży i Konsumpcji.
new_frontiers-goal-tolerance = Tolerancja
new_frontiers-goal-tolerance-help = 2, 5 lub 8 PZ za 3, 4 lub 5 różnych słów kluczowych na twoich Koloniach i Technologiach.

new_frontiers-ending-developments = Technologie jednego z graczy zajmują ponad 10 pól
new_frontiers-ending-colonies = jeden z graczy ma ponad 7 Kolonii
new_frontiers-ending-colonists = po Kolonizacji zostało mniej niż 5 Kolonistów
new_frontiers-ending-pool = pula PZ jest wyczerpana
new_frontiers-ending-round_limit = osiągnięto limit rund
