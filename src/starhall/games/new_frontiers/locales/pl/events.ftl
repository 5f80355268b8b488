### In the present tense, which needs no gender. A tile's name stays in the nominative, after its noun.

new_frontiers-event-market =
    Na planszach { $count ->
        [one] leży 1 Technologia
        [few] leżą { $count } Technologie
       *[many] leży { $count } Technologii
    }.
new_frontiers-event-seated =
    { $you ->
        [yes] Zajmujesz
       *[no] { $name } zajmuje
    } { $place }. miejsce na torze pierwszeństwa i { $you ->
        [yes] dostajesz
       *[no] dostaje
    } planszę { $mat } oraz { new_frontiers-amount-credits }.
new_frontiers-event-home =
    { $you ->
        [yes] Zaczynasz
       *[no] { $name } zaczyna
    } od Rodzimej Kolonii { $world }.
new_frontiers-event-round = Zaczyna się runda { $round }.
new_frontiers-event-selected =
    { $you ->
        [yes] Wybierasz
       *[no] { $name } wybiera
    } Akcję { $action }.
new_frontiers-event-gained =
    { $you ->
        [yes] Otrzymujesz
       *[no] { $name } otrzymuje
    } { $amounts }{ $tile ->
        [none] {" "}jako bonus
       *[other] {" "}dzięki kaflowi { $tile }
    }.
new_frontiers-event-moved =
    { $you ->
        [yes] Przesuwasz
       *[no] { $name } przesuwa
    } pion na { $place }. miejsce toru pierwszeństwa.
new_frontiers-event-passed =
    { $you ->
        [yes] Rezygnujesz
       *[no] { $name } rezygnuje
    } { $prompt ->
        [develop] z zakupu Technologii
        [settle] z kolejnej Planety
        [sell] ze Sprzedaży
        [consume] z opcjonalnej Zdolności
        [power] z opcjonalnej Zdolności
       *[other] z magazynowania
    }.
new_frontiers-event-offered =
    { $count ->
        [0] Woreczek jest pusty.
       *[other] Planety do wyboru: { $worlds }.
    }
new_frontiers-event-explored =
    { $you ->
        [yes] Odkrywasz
       *[no] { $name } odkrywa
    } Planetę { $world }.
new_frontiers-event-drew =
    { $you ->
        [yes] Losujesz
       *[no] { $name } losuje
    } z woreczka dzięki kaflowi { $tile }: { $worlds }.
new_frontiers-event-discarded =
    { $you ->
        [yes] Odkładasz
       *[no] { $name } odkłada
    } do woreczka: { $worlds }.
new_frontiers-event-developed =
    { $you ->
        [yes] Kupujesz
       *[no] { $name } kupuje
    } Technologię { $tile } za { new_frontiers-told-price }.
new_frontiers-event-settled =
    { $you ->
        [yes] Kolonizujesz
       *[no] { $name } kolonizuje
    } Planetę { $world } za { new_frontiers-told-price }.
new_frontiers-event-conquered =
    { $you ->
        [yes] Podbijasz
       *[no] { $name } podbija
    } Planetę { $world }.
new_frontiers-event-replaced =
    { $you ->
        [yes] Zastępujesz
       *[no] { $name } zastępuje
    } Kolonię { $old } Planetą { $world }.
new_frontiers-event-recruited =
    { $you ->
        [yes] Bierzesz
       *[no] { $name } bierze
    } { new_frontiers-amount-colonists }.
new_frontiers-event-windfall =
    { $you ->
        [yes] Kładziesz
       *[no] { $name } kładzie
    } dobro ({ new_frontiers-good }) na Kolonii { $world }.
new_frontiers-event-named =
    { $you ->
        [yes] Określasz
       *[no] { $name } określa
    } rodzaj Kolonii { $world }: { new_frontiers-good }.
new_frontiers-event-produced =
    { $you ->
        [yes] Produkujesz
       *[no] { $name } produkuje
    } { $count ->
        [one] dobro na Kolonii
        [few] { $count } dobra na Koloniach
       *[many] { $count } dóbr na Koloniach
    } { $worlds }{ new_frontiers-told-source }.
new_frontiers-event-sold =
    { $you ->
        [yes] Sprzedajesz
       *[no] { $name } sprzedaje
    } dobro ({ new_frontiers-good }) z Kolonii { $world } za { new_frontiers-told-price }{ new_frontiers-told-source }.
new_frontiers-event-consumed =
    { $you ->
        [yes] Konsumujesz
       *[no] { $name } konsumuje
    } { $count ->
        [one] dobro
       *[other] dobra
    } z Kolonii { $worlds }{ new_frontiers-told-source }.
new_frontiers-event-spent_goods =
    { $you ->
        [yes] Odrzucasz
       *[no] { $name } odrzuca
    } { $count ->
        [one] dobro
       *[other] dobra
    } z Kolonii { $worlds }, aby użyć kafla { $tile }.
new_frontiers-event-paid =
    { $you ->
        [yes] Oddajesz
       *[no] { $name } oddaje
    } { $amounts }, aby użyć kafla { $tile }.
new_frontiers-event-gave_up =
    { $you ->
        [yes] Odrzucasz
       *[no] { $name } odrzuca
    } kafel { $tile }, aby użyć jego Zdolności.
new_frontiers-event-boosted =
    { $you ->
        [yes] Otrzymujesz
       *[no] { $name } otrzymuje
    } na tę Akcję { $military ->
        [0] zniżkę { $discount }
       *[other] { $military } siły militarnej{ $discount ->
            [0] {""}
           *[other] {" "}i zniżkę { $discount }
        }
    } dzięki kaflowi { $tile }.
new_frontiers-event-goals_drawn =
    { $you ->
        [yes] Oglądasz
       *[no] { $name } ogląda
    } { $count ->
        [one] 1 Cel
       *[other] { $count } Cele
    }.
new_frontiers-event-goals_seen = Widzisz: { $goals }.
new_frontiers-event-goal_kept =
    { $you ->
        [yes] Zachowujesz
       *[no] { $name } zachowuje
    } zakryty Cel{ $goal ->
        [none] {""}
       *[other] {" "}{ $goal }
    }.
new_frontiers-event-goal_revealed =
    { $you ->
        [yes] Odkrywasz
       *[no] { $name } odkrywa
    } Cel { $goal }.
new_frontiers-event-stocked_good =
    { $you ->
        [yes] Magazynujesz
       *[no] { $name } magazynuje
    } dobro z Kolonii { $world }.
new_frontiers-event-stocked_world =
    { $you ->
        [yes] Magazynujesz
       *[no] { $name } magazynuje
    } Planetę { $world }.
new_frontiers-event-stocked_credits =
    { $you ->
        [yes] Magazynujesz
       *[no] { $name } magazynuje
    } { new_frontiers-amount-credits }.
new_frontiers-event-produce_passed_over = Nikt nie wybrał Produkcji, więc jej kafel ma teraz { new_frontiers-amount-credits }.
new_frontiers-event-standings = Wyniki po rundzie { $round }: { $scores }.
new_frontiers-event-last_round = To ostatnia runda: { new_frontiers-told-ending }.
new_frontiers-event-ending = Koniec gry: { new_frontiers-told-ending }.

new_frontiers-told-price =
    { $price ->
        [0] darmo
        [one] 1 Kredyt
        [few] { $price } Kredyty
       *[many] { $price } Kredytów
    }
new_frontiers-told-source =
    { $tile ->
        [none] {""}
       *[other] {" "}dzięki kaflowi { $tile }
    }
new_frontiers-told-ending =
    { $ending ->
        [developments] { new_frontiers-ending-developments }
        [colonies] { new_frontiers-ending-colonies }
        [colonists] { new_frontiers-ending-colonists }
        [pool] { new_frontiers-ending-pool }
       *[round_limit] { new_frontiers-ending-round_limit }
    }
