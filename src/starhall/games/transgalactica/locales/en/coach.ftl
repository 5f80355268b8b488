### What a move changes, for the coach. `$count` has its sign, and `$size` is the same whole number without it.

transgalactica-coach-points =
    { $count } { $size ->
        [one] victory point
       *[other] victory points
    }
transgalactica-coach-final-points =
    { $count } { $size ->
        [one] point in the final scoring
       *[other] points in the final scoring
    }
transgalactica-coach-outposts =
    { $count } { $size ->
        [one] outpost
       *[other] outposts
    }
transgalactica-coach-technologies =
    { $count } { $size ->
        [one] technology card
       *[other] technology cards
    }
transgalactica-coach-crew =
    { $count } { $size ->
        [one] crew member
       *[other] crew members
    }
transgalactica-coach-income = { $count } income a round
transgalactica-coach-technology-level = { $count } on the technology track
transgalactica-coach-military-level = { $count } on the military track
transgalactica-coach-production-level = { $count } on the production track
transgalactica-coach-politics-level = { $count } on the politics track
transgalactica-coach-trade-level = { $count } on the trade track
transgalactica-coach-missions =
    { $count } { $size ->
        [one] mission
       *[other] missions
    }
transgalactica-coach-tokens =
    { $count } { $size ->
        [one] bonus token
       *[other] bonus tokens
    }
transgalactica-coach-credits =
    { $count } { $size ->
        [one] credit
       *[other] credits
    }
transgalactica-coach-resources =
    { $count } { $size ->
        [one] resource
       *[other] resources
    }
