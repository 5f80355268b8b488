### The pieces from which words/tile_text.py builds a tile's help.

new_frontiers-help-and = { $first } and { $last }
new_frontiers-help-or = { $first } or { $last }
new_frontiers-help-vp = { $vp } VP
new_frontiers-help-development =
    { $size ->
        [large] Large development (2 spaces)
       *[small] Development
    }, cost { $cost }
new_frontiers-help-world =
    { $type ->
        [home] { $military ->
            [yes] Military home colony
           *[no] Home colony
        }
       *[world] { $military ->
            [yes] Military world
           *[no] World
        }
    }, { $military ->
        [yes] defense
       *[no] cost
    } { $cost }, { new_frontiers-amount-colonists }
new_frontiers-help-supply =
    { $goods ->
        [none] gray
        [production] { new_frontiers-help-colour } production
       *[windfall] { new_frontiers-help-colour } windfall
    }
new_frontiers-help-colour =
    { $good ->
        [any] any-kind
       *[other] { new_frontiers-good }
    }
new_frontiers-help-any-kind = Its owner names its kind in each action, and again for scoring. A good keeps its kind.
new_frontiers-help-no-trade = Its good cannot be sold.
new_frontiers-help-best-line = A tile scores on its best line only.
new_frontiers-help-out-of-play = This tile is out of play: its powers cannot be expressed yet.
new_frontiers-help-stand-in-wholly = A stand-in: no list of the printed tiles is public, so this one is made up to fit the rulebook’s counts. Owners of the box can correct it with a pack.
new_frontiers-help-stand-in-partly = Partly a stand-in: the tile is in the box, but these are guessed: { $fields }. Owners of the box can correct it with a pack.
new_frontiers-help-field =
    { $field ->
        [vp] VP
        [score] “?” scoring
        [military] whether it is military
       *[other] { $field }
    }

## A power

new_frontiers-help-when =
    { $when ->
        [developed] after you buy { $aimed ->
            [yes] any { $target }
           *[no] a development
        }
        [settled] after you settle { $aimed ->
            [yes] any { $target }
           *[no] a world
        }
        [sold] when you sell a good{ $aimed ->
            [yes] {" "}from any { $target }
           *[no] {""}
        }
        [produced_here] when this colony produces
       *[end] at the end of the action
    }
new_frontiers-help-if =
    if your number of { $count }{ $every ->
        [1] {""}
       *[other] , divided by { $every },
    } is { $test }
new_frontiers-help-at-least = at least { $limit }
new_frontiers-help-at-most = at most { $limit }
new_frontiers-help-most = greater than each rival’s
new_frontiers-help-optional = you may { $text }
new_frontiers-help-exchange =
    { $cost } to { $effect }{ $lasts ->
        [yes] {" "}for this action
       *[no] {""}
    }{ $times ->
        [1] {""}
       *[other] , up to { $times } times
    }
new_frontiers-help-cost-goods =
    discard { $goods }{ $distinct ->
        [yes] {" "}(all of different kinds)
       *[no] {""}
    }
new_frontiers-help-cost-credits = pay { new_frontiers-amount-credits }
new_frontiers-help-cost-colonists = return { new_frontiers-amount-colonists } to the pool
new_frontiers-help-cost-discard = give up this tile
new_frontiers-help-gain = gain { $amounts }
new_frontiers-help-per =
    { $effect } for { $every ->
        [1] each
       *[other] every { $every }
    } { $count }
new_frontiers-help-effect-worlds =
    draw { $worlds ->
        [one] a world
       *[other] { $worlds } worlds
    } from the bag
new_frontiers-help-effect-windfall =
    produce on an empty { $good ->
        [any] {""}
       *[other] { new_frontiers-good }{" "}
    }windfall colony
new_frontiers-help-effect-sale = sell one more good (trade powers apply)
new_frontiers-help-effect-discount =
    pay { $size } { $dearer ->
        [yes] more
       *[no] less
    } for { $aimed ->
        [yes] any { $target }
       *[no] { $action ->
            [develop] a development
           *[settle] a world
        }
    }
new_frontiers-help-effect-military =
    add { $signed } military{ $aimed ->
        [yes] {" "}against any { $target }
       *[no] {""}
    }
new_frontiers-help-effect-pay_military =
    you may pay credits in place of conquering { $aimed ->
        [yes] any { $target }
       *[no] a military world
    }: its defense{ $discount ->
        [0] {""}
       *[other] {" "}{ $dearer ->
            [yes] plus
           *[no] minus
        } { $size }
    }, less your discounts
new_frontiers-help-effect-second_settle =
    after settling a world, you may settle { $aimed ->
        [yes] one more { $target }
       *[no] another
    }, without the first one’s powers
new_frontiers-help-effect-upgrade =
    besides your action, you may swap a non-military colony for an explored non-military { $aimed ->
        [yes] { $target }
       *[no] world
    } of the same kind that costs { $least } to { $most } more, paying no credits
new_frontiers-help-effect-replace =
    as your settle, you may give up this colony for any explored { $aimed ->
        [yes] { $target }
       *[no] world
    }, paying no credits

## Counts and filters. `form` is one (an object), each (after "for each") or many.

new_frontiers-help-count-tiles = { $tiles }
new_frontiers-help-count-explored = explored { $tiles }
new_frontiers-help-count-goods = { new_frontiers-help-goods } on your colonies
new_frontiers-help-count-produced = { new_frontiers-help-goods } produced in this action
new_frontiers-help-count-consumed = { new_frontiers-help-goods } consumed in this action
new_frontiers-help-count-produced_kinds =
    { $form ->
        [many] kinds
       *[other] kind
    } of good produced in this action
new_frontiers-help-count-military =
    { $form ->
        [many] points
       *[other] point
    } of military
new_frontiers-help-count-vp_chips = VP in chips
new_frontiers-help-count-colonists =
    unused { $form ->
        [many] colonists
       *[other] colonist
    }
new_frontiers-help-goods =
    { $good ->
        [any] {""}
       *[other] { new_frontiers-good }{" "}
    }{ $form ->
        [many] goods
       *[other] good
    }
new_frontiers-help-plus = { $count }, and each { $tiles }
new_frontiers-help-noun =
    { $military ->
        [yes] military{" "}
        [no] non-military{" "}
       *[none] {""}
    }{ $size ->
        [none] {""}
       *[other] { $size }{" "}
    }{ $goods ->
        [production] production{" "}
        [windfall] windfall{" "}
       *[none] {""}
    }{ $form ->
        [many] { $noun ->
            [colony] colonies
            [world] worlds
            [development] developments
           *[tile] tiles
        }
       *[other] { $noun }
    }
new_frontiers-help-with-kind = of the { new_frontiers-good } kind
new_frontiers-help-with-not_kind =
    not of the { $not_kind ->
        [novelty] Novelty
        [rare] Rare
        [genes] Genes
        [gray] gray
       *[alien] Alien technology
    } kind
new_frontiers-help-with-keyword = with the keyword { $word }
new_frontiers-help-with-has_power = with a power in { $sort }
new_frontiers-help-with-min_cost = costing at least { $min_cost }
new_frontiers-help-with-max_cost = costing at most { $max_cost }
new_frontiers-help-with-id = named { $names }
