### The help for Race for the Galaxy's cards, read by the browser and the terminal alike.
### A power or a clause gets the fields of its record as arguments, with "none" for null and "yes" or "no"
### for a boolean. A card clause gets the fields of its match, and $name for the card that it names.

rftg-phase-explore = Explore
rftg-phase-develop = Develop
rftg-phase-settle = Settle
rftg-phase-trade = Trade
rftg-phase-consume = Consume
rftg-phase-produce = Produce

rftg-good-novelty = Novelty goods
rftg-good-rare = Rare elements
rftg-good-genes = Genes
rftg-good-alien = Alien technology

## Action cards

rftg-action-explore_5 = Explore +5
rftg-action-explore_5-bonus = See 5 more cards
rftg-action-explore_1_1 = Explore +1 +1
rftg-action-explore_1_1-bonus = See 1 more, keep 1 more
rftg-action-develop = Develop
rftg-action-develop-bonus = Pay 1 fewer card
rftg-action-settle = Settle
rftg-action-settle-bonus = Draw a card after placing a world
rftg-action-consume_trade = Consume: Trade
rftg-action-consume_trade-bonus = First sell a good for cards
rftg-action-consume_x2 = Consume: ×2 VP
rftg-action-consume_x2-bonus = Double the VP from goods
rftg-action-produce = Produce
rftg-action-produce-bonus = Refill a windfall world

## What a card is

rftg-card-kind =
    { $type ->
        [development] Development
       *[world] { $military ->
            [yes] Military { $supply ->
                [production] production world ({ rftg-part-kind })
                [windfall] windfall world ({ rftg-part-kind })
               *[none] world
            }
           *[no] { $supply ->
                [production] Production world ({ rftg-part-kind })
                [windfall] Windfall world ({ rftg-part-kind })
               *[none] World
            }
        }
    }, { $military ->
        [yes] defense
       *[no] cost
    } { $number }
rftg-card-points = Worth { $vp } VP
rftg-card-points-vary = Its VP depend on what you build

rftg-help-conquer = Conquer it with military of at least { $defense }, paying nothing.
rftg-help-windfall = It gets a good when placed, and later only from the Produce bonus or a power.
rftg-help-price = Its good sells for { rftg-part-cards-cards }
rftg-help-keyword-rebel = A Rebel card
rftg-help-keyword-alien = An Alien card
rftg-help-start-world = Start world number { $number }.
rftg-help-scoring = At the end of the game
rftg-help-first-clause = A card scores only for the first of these that it fits.
rftg-help-counted = Cards that count now
rftg-help-counted-none = None yet.
rftg-help-vp = { $vp } VP

## Powers

rftg-power-explore-see_more = See { rftg-part-more-n }.
rftg-power-explore-keep_more = Keep { rftg-part-more-n }.
rftg-power-develop-draw_at_start = Draw { rftg-part-cards-n } as the phase begins.
rftg-power-develop-discount = Developments cost you { rftg-part-fewer-n }.
rftg-power-develop-draw_after_placing = Draw { rftg-part-cards-n } after you place a development.
rftg-power-settle-discount =
    { $good ->
        [none] Worlds
       *[other] { rftg-part-kind } production and windfall worlds
    } cost you { rftg-part-fewer-n }.
# Fluent cannot test a sign, and the only penalty in the game is -1.
rftg-power-settle-military =
    { $n ->
        [-1] −1
       *[other] +{ $n }
    } military{ $keyword ->
        [rebel] {" "}against Rebel worlds
       *[none] { $good ->
            [none] {""}
           *[other] {" "}against { rftg-part-kind } production and windfall worlds
        }
    }.
rftg-power-settle-discard_for_military = You may discard this card from your tableau for +{ $n } military until the phase ends.
rftg-power-settle-discard_for_free_world = You may discard this card from your tableau to pay nothing for a world, unless its good is { rftg-part-except }. This does not conquer a military world.
rftg-power-settle-pay_for_military = You may buy a military world for its defense minus { $discount }, unless its good is { rftg-part-except }.
rftg-power-settle-draw_after_placing = Draw { rftg-part-cards-n } after you place a world.
rftg-power-trade-extra_cards =
    Draw { rftg-part-more-n } when you sell { $this_world ->
        [yes] the good on this world
       *[no] { rftg-part-good }
    }.
rftg-power-consume-goods =
    Discard { $up_to ->
        [1] { rftg-part-good }
       *[other] as many { rftg-part-goods } as you can, up to { $up_to },
    } for { $vp ->
        [0] { rftg-part-cards-cards }
       *[other] { $vp } VP{ $cards ->
            [0] {""}
           *[other] {" "}and { rftg-part-cards-cards }
        }
    }{ $up_to ->
        [1] .
       *[other] {" "}each.
    }
rftg-power-consume-goods_set =
    Discard exactly { $count } { $all_different ->
        [yes] goods of different kinds
       *[no] { rftg-part-goods }
    } for { $vp } VP in all.
rftg-power-consume-all_goods = Discard all the goods that you have left, for 1 VP less than their number.
rftg-power-consume-sell =
    Sell a good for its price in cards, { $with_trade_powers ->
        [yes] adding
       *[no] without
    } your trade powers.
rftg-power-consume-hand_cards = You may discard up to { rftg-part-cards-up_to } from your hand for { $vp } VP each. These VP are never doubled.
rftg-power-consume-draw = Draw { rftg-part-cards-n }.
rftg-power-consume-gamble = Name a number from { $lowest } to { $highest } and reveal the top card of the deck. Keep it if that is its cost or defense.
rftg-power-produce-produce = This world produces a good if it has none.
rftg-power-produce-refill_windfall =
    Produce a good on one of your empty { $good ->
        [none] windfall
       *[other] { rftg-part-kind } windfall
    } worlds.
rftg-power-produce-draw = Draw { rftg-part-cards-n }.
rftg-power-produce-draw_if_produced_here = Draw { rftg-part-cards-n } if this world produced a good in this phase.
rftg-power-produce-draw_per_good_produced = Draw { rftg-part-cards-n } for each { rftg-part-kind } good that you produced in this phase.
rftg-power-produce-draw_per_kind_produced = Draw { rftg-part-cards-n } for each kind of good that you produced in this phase.
rftg-power-produce-draw_if_most_produced = Draw { rftg-part-cards-n } if you produced more { rftg-part-kind } goods in this phase than each other player.
rftg-power-produce-draw_per_world = Draw { rftg-part-cards-n } for each { rftg-part-kind } world in your tableau.

## The scoring of 6-cost developments

rftg-clause-card =
    { $vp } VP for { $id ->
        [none] each { $keyword ->
            [rebel] Rebel{" "}
            [alien] Alien{" "}
           *[none] {""}
        }{ $good ->
            [none] {""}
           *[other] { rftg-part-kind }{" "}
        }{ $military ->
            [yes] military world
           *[none] { $supply ->
                [production] production world
                [windfall] windfall world
               *[none] { $type ->
                    [world] world
                    [development] development
                   *[none] card
                }
            }
        }{ $cost ->
            [none] {""}
           *[other] {" "}of cost { $cost }
        }{ $has_power ->
            [explore] {" "}with an Explore power
            [develop] {" "}with a Develop power
            [settle] {" "}with a Settle power
            [trade] {" "}with a Trade power
            [consume] {" "}with a Consume power
            [produce] {" "}with a Produce power
           *[none] {""}
        }
       *[other] { $name }
    }.
rftg-clause-chips = { $vp } VP for every { $every } VP that you hold in chips.
rftg-clause-military = { $vp } VP for each point of your military. Penalties count; military against certain worlds only does not.
rftg-clause-good = { $vp } VP for each good on your worlds.

## Parts of the sentences above. They are messages because a term cannot be passed a variable.

rftg-part-cards-n =
    { $n ->
        [one] { $n } card
       *[other] { $n } cards
    }
rftg-part-more-n =
    { $n ->
        [one] { $n } more card
       *[other] { $n } more cards
    }
rftg-part-fewer-n =
    { $n ->
        [one] { $n } fewer card
       *[other] { $n } fewer cards
    }
rftg-part-cards-cards =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
rftg-part-cards-up_to =
    { $up_to ->
        [one] { $up_to } card
       *[other] { $up_to } cards
    }
rftg-part-kind =
    { $good ->
        [novelty] Novelty
        [rare] Rare
        [genes] Genes
       *[alien] Alien
    }
rftg-part-except =
    { $except_good ->
        [novelty] Novelty
        [rare] Rare
        [genes] Genes
       *[alien] Alien
    }
rftg-part-good =
    { $good ->
        [novelty] a Novelty good
        [rare] a Rare good
        [genes] a Genes good
        [alien] an Alien good
       *[none] a good
    }
rftg-part-goods =
    { $good ->
        [none] goods
       *[other] { rftg-part-kind } goods
    }
