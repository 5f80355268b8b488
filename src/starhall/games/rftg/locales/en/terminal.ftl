rftg-unknown-card = There is no card { $card }.{ $likely ->
        [none] { "" }
       *[other] { " " }Did you mean { $likely }?
    }
rftg-no-cards = No card was named.
rftg-card-twice = { $card } is listed more than once, and a tableau holds one copy of a card.
rftg-too-many-goods = These worlds hold at most { $room } of the { $goods } goods.

rftg-text-piles = VP pool { $pool }, deck { $deck }, discard pile { $discard }
rftg-text-player = { $score } VP ({ $chips } in chips), military { $military }, hand { $hand }, tableau { $cards } of { $full }
rftg-text-hand = Your hand
rftg-text-kind = { $kind }, { $vp } VP.
rftg-text-pass = { $kind ->
        [consume] Stop consuming
        [hand_cards] Discard no more
       *[other] Pass
    }
rftg-text-way = { $conquers ->
        [yes] conquer
       *[no] pay { $pay }
    }{ $cards ->
        [none] { "" }
       *[other] , using { $cards }
    }
rftg-text-sale = { $good }, for { $count } cards
rftg-text-cards = Cards
rftg-text-chips = Chips
rftg-text-bonuses = 6-cost developments
rftg-text-total = Total
rftg-text-tiebreak = Hand and goods

rftg-chart-by-start_world = By start world
