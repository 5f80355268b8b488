### What a move changes, for the coach. `$count` has a sign, and `$size` has none.

ti4-coach-points =
    { $count } { $size ->
        [one] victory point
       *[other] victory points
    }
ti4-coach-objectives =
    { $count } { $size ->
        [one] objective met
       *[other] objectives met
    }
ti4-coach-planets =
    { $count } { $size ->
        [one] planet
       *[other] planets
    }
ti4-coach-resources =
    { $count } { $size ->
        [one] resource a round
       *[other] resources a round
    }
ti4-coach-influence = { $count } influence a round
ti4-coach-technologies =
    { $count } { $size ->
        [one] technology
       *[other] technologies
    }
ti4-coach-fleet = { $count } to the value of your fleet
ti4-coach-rival-fleets = { $count } to the value of rivals' fleets
ti4-coach-infantry = { $count } infantry
ti4-coach-structures =
    { $count } { $size ->
        [one] structure
       *[other] structures
    }
ti4-coach-trade-goods =
    { $count } { $size ->
        [one] trade good
       *[other] trade goods
    }
ti4-coach-tokens =
    { $count } { $size ->
        [one] command token
       *[other] command tokens
    }
ti4-coach-secrets =
    { $count } { $size ->
        [one] secret objective in hand
       *[other] secret objectives in hand
    }
ti4-coach-cards =
    { $count } { $size ->
        [one] action card
       *[other] action cards
    }
