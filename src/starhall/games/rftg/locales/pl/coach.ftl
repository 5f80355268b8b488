coach-points = { $count } PZ
coach-tableau = { $count } { $size ->
        [one] karta
        [many] kart
       *[other] karty
    } w układzie
coach-cards = { $count } { $size ->
        [one] karta
        [many] kart
       *[other] karty
    } na ręce
coach-goods = { $count } { $size ->
        [one] towar
        [few] towary
        [many] towarów
       *[other] towaru
    }
coach-military = { $count } do Siły Militarnej
coach-later-points = { $count } PZ do wyłożenia
coach-later-military = { $count } Siły Militarnej do wyłożenia
coach-later-producers = { $count } { $size ->
        [one] świat produkcyjny
        [few] światy produkcyjne
       *[other] światów produkcyjnych
    } do wyłożenia
