rftg-coach-points = { $count } VP
rftg-coach-tableau = { $count } { $size ->
        [one] card
       *[other] cards
    } in the tableau
rftg-coach-cards = { $count } { $size ->
        [one] card
       *[other] cards
    } in hand
rftg-coach-goods = { $count } { $size ->
        [one] good
       *[other] goods
    }
rftg-coach-military = { $count } military
rftg-coach-later-points = { $count } VP on cards in hand
rftg-coach-later-military = { $count } military on cards in hand
rftg-coach-later-producers = { $count } { $size ->
        [one] production world
       *[other] production worlds
    } in hand
