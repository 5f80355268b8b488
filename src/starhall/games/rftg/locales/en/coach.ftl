coach-points = { $count } VP
coach-tableau = { $count } { $size ->
        [one] card
       *[other] cards
    } in the tableau
coach-cards = { $count } { $size ->
        [one] card
       *[other] cards
    } in hand
coach-goods = { $count } { $size ->
        [one] good
       *[other] goods
    }
coach-military = { $count } military
coach-later-points = { $count } VP to be placed
coach-later-military = { $count } military to be placed
coach-later-producers = { $count } { $size ->
        [one] production world
       *[other] production worlds
    } to be placed
