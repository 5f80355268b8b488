### The words of New Frontiers.

new_frontiers-action-retreat = Retreat
new_frontiers-action-retreat-help = No action. Bonus: 2 credits.
new_frontiers-action-chart_goals = Chart Goals
new_frontiers-action-chart_goals-help = No action. Bonus: move up one place, take 1 credit, and keep one of the top three goals face down. The goal hidden before is revealed.
new_frontiers-action-develop = Develop
new_frontiers-action-develop-help = Everyone may buy a development. Bonus: pay 1 credit less.
new_frontiers-action-explore = Explore
new_frontiers-action-explore-help = Everyone picks one of 7 worlds from the bag. Bonus: pick a second after the others.
new_frontiers-action-settle = Settle
new_frontiers-action-settle-help = Everyone settles an explored world or takes 2 colonists. Bonus: 1 colonist first.
new_frontiers-action-produce = Produce
# `credits` lie on the tile.
new_frontiers-action-produce-help =
    Every empty production colony gets a good. Bonus: a good on one windfall colony{ $credits ->
        [0] {""}
       *[other] , and the { new_frontiers-amount-credits } on this tile
    }.
new_frontiers-action-trade_consume = Trade/Consume
new_frontiers-action-trade_consume-help = Everyone may sell a good, and must then use their consume powers. Bonus: 1 VP.
new_frontiers-action-envoys = Send Envoys
new_frontiers-action-envoys-help = No action. Bonus: 1 VP, and first place on the priority track.

new_frontiers-sort-explore = Explore
new_frontiers-sort-develop = Develop
new_frontiers-sort-settle = Settle
new_frontiers-sort-produce = Produce
new_frontiers-sort-trade = Trade
new_frontiers-sort-consume = Consume

new_frontiers-good-novelty = Novelty
new_frontiers-good-rare = Rare elements
new_frontiers-good-genes = Genes
new_frontiers-good-alien = Alien technology
new_frontiers-good =
    { $good ->
        [novelty] Novelty
        [rare] Rare
        [genes] Genes
        [gray] gray
       *[alien] Alien technology
    }

new_frontiers-keyword-alien = Alien
new_frontiers-keyword-imperium = Imperium
new_frontiers-keyword-rebel = Rebel
new_frontiers-keyword-terraforming = Terraforming
new_frontiers-keyword-uplift = Uplift

new_frontiers-amount-credits =
    { $credits } { $credits ->
        [one] credit
       *[other] credits
    }
new_frontiers-amount-vp = { $vp } VP
new_frontiers-amount-colonists =
    { $colonists } { $colonists ->
        [one] colonist
       *[other] colonists
    }
new_frontiers-amount-goods =
    { $count } { $good ->
        [any] {""}
       *[other] { new_frontiers-good }{" "}
    }{ $count ->
        [one] good
       *[other] goods
    }

new_frontiers-goal-civil_service = Civil Service
new_frontiers-goal-civil_service-help = 2, 5 or 8 VP for 2, 4 or 6 consume powers.
new_frontiers-goal-conscription = Conscription
new_frontiers-goal-conscription-help = 2, 5 or 8 VP for 3, 5 or 7 unused colonists.
new_frontiers-goal-diversity = Diversity
new_frontiers-goal-diversity-help = 3 or 8 VP for colonies of 3 or 4 kinds. Gray is no kind.
new_frontiers-goal-exploration = Exploration
new_frontiers-goal-exploration-help = After Explore or Settle, you may stockpile one world that you discard for the limit of 9. 2, 5 or 8 VP for 1, 2 or 4 worlds.
new_frontiers-goal-resource_stockpile = Resource Stockpile
new_frontiers-goal-resource_stockpile-help = After Produce, you may stockpile goods from your colonies. 2, 5 or 8 VP for 2, 4 or 6 goods.
new_frontiers-goal-sales_tax = Sales Tax
new_frontiers-goal-sales_tax-help = You may stockpile credits from a sale. 2, 5 or 8 VP for 3, 5 or 7 credits.
new_frontiers-goal-skilled_workforce = Skilled Workforce
new_frontiers-goal-skilled_workforce-help = 2, 5 or 8 VP for 4, 5 or 6 sorts of power: Explore, Develop, Settle, Produce, Trade and Consume.
new_frontiers-goal-tolerance = Tolerance
new_frontiers-goal-tolerance-help = 2, 5 or 8 VP for 3, 4 or 5 different keywords on your colonies and developments.

new_frontiers-ending-developments = an empire covers more than 10 development spaces
new_frontiers-ending-colonies = an empire has more than 7 colonies
new_frontiers-ending-colonists = fewer than 5 colonists are left after Settle
new_frontiers-ending-pool = the VP chips have run out
new_frontiers-ending-round_limit = the round limit is reached
