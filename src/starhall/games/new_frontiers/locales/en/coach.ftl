### What a move changes, for the coach. `$count` is signed, and `$size` is not.

new_frontiers-coach-points =
    { $count } { $size ->
        [one] victory point
       *[other] victory points
    }
new_frontiers-coach-credits =
    { $count } { $size ->
        [one] credit
       *[other] credits
    }
new_frontiers-coach-colonists =
    { $count } { $size ->
        [one] colonist
       *[other] colonists
    }
new_frontiers-coach-goods =
    { $count } { $size ->
        [one] good
       *[other] goods
    }
new_frontiers-coach-colonies =
    { $count } { $size ->
        [one] colony
       *[other] colonies
    }
new_frontiers-coach-explored =
    { $count } { $size ->
        [one] explored world
       *[other] explored worlds
    }
new_frontiers-coach-military = { $count } military
new_frontiers-coach-rivals-points =
    { $count } { $size ->
        [one] victory point
       *[other] victory points
    } for the average rival
new_frontiers-coach-rivals-credits =
    { $count } { $size ->
        [one] credit
       *[other] credits
    } for the average rival
