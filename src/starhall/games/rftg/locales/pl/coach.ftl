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
rftg-coach-later-points = { $count } PZ na kartach na ręce
rftg-coach-later-military = { $count } do Siły Militarnej na kartach na ręce
rftg-coach-later-producers = { $count } { $size ->
        [one] świat produkcyjny
        [few] światy produkcyjne
       *[other] światów produkcyjnych
    } na ręce
