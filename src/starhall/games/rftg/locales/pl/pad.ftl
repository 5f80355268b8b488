rftg-pad-edition = Wydanie
rftg-pad-edition-name = { $edition ->
        [1] Pierwsze
       *[other] Drugie
    }
rftg-pad-cards = Wyłożone karty
rftg-pad-card = { $kind ->
        [military] Świat militarny, obrona
        [world] Świat, koszt
       *[development] Technologia, koszt
    } { $number } · { $vp } PZ
rftg-pad-goods = Towary
rftg-pad-hand = Karty na ręce
rftg-pad-hand-hint = Tylko przy remisie
rftg-pad-printed = PZ na kartach
rftg-pad-copies = Kartę { $card } wpisano { $count } graczom, a sztuk w pudełku jest { $copies }.
