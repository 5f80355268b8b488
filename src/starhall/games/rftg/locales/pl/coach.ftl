rftg-coach-points = { $count } PZ
rftg-coach-tableau = { $count } { $size ->
        [one] karta
        [many] kart
       *[other] karty
    } w układzie
rftg-coach-cards = { $count } { $size ->
        [one] karta
        [many] kart
       *[other] karty
    } na ręce
rftg-coach-goods = { $count } { $size ->
        [one] towar
        [few] towary
        [many] towarów
       *[other] towaru
    }
rftg-coach-military = { $count } do Siły Militarnej
rftg-coach-later-points = { $count } PZ do wyłożenia
rftg-coach-later-military = { $count } Siły Militarnej do wyłożenia
rftg-coach-later-producers = { $count } { $size ->
        [one] świat produkcyjny
        [few] światy produkcyjne
       *[other] światów produkcyjnych
    } do wyłożenia
