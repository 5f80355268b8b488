rftg-pad-edition = Edition
rftg-pad-edition-name = { $edition ->
        [1] First
       *[other] Second
    }
rftg-pad-cards = Tableau
rftg-pad-card = { $kind ->
        [military] Military world, defense
        [world] World, cost
       *[development] Development, cost
    } { $number } · { $vp } VP
rftg-pad-goods = Goods
rftg-pad-hand = Cards in hand
rftg-pad-hand-hint = Only for a tie
rftg-pad-printed = VP on cards
rftg-pad-copies = { $card } is entered for { $count } players, and the box has { $copies }.
