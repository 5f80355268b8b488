rftg-pad-edition = Edycja
rftg-pad-edition-name = { $edition ->
        [1] Pierwsza
       *[other] Druga
    }
rftg-pad-cards = Wyłożone karty
rftg-pad-card = { $kind ->
        [military] Świat militarny, obronność
        [world] Świat, koszt
       *[development] Technologia, koszt
    } { $number } · { $vp } PZ
rftg-pad-goods = Towary
rftg-pad-hand = Karty na ręce
rftg-pad-hand-hint = Tylko przy remisie
rftg-pad-printed = PZ na kartach
rftg-pad-copies = Kartę { $card } wpisano { $count } graczom, a sztuk w pudełku jest { $copies }.
