### What New Frontiers asks, a sentence a kind of prompt.

new_frontiers-prompt-home = Choose the side of your empire mat.
new_frontiers-prompt-action = Select an action.
new_frontiers-prompt-explore =
    Pick { $bonus ->
        [yes] a second world
       *[no] a world
    }.
new_frontiers-prompt-discard =
    Return { $left ->
        [one] an explored world
       *[other] { $left } explored worlds
    } to the bag: the limit is 9 worlds.
new_frontiers-prompt-develop = Buy a development, or pass.
new_frontiers-prompt-settle =
    { $progress ->
        [nothing] Settle a world, or take 2 colonists.
       *[other] You may place a further world.
    }
new_frontiers-prompt-kind =
    Name the kind of { $world } for { $scoring ->
        [yes] scoring
       *[no] this action
    }.
new_frontiers-prompt-shortage =
    { new_frontiers-good } goods are short. Choose { $left ->
        [one] a colony
       *[other] { $left } colonies
    } to produce on.
new_frontiers-prompt-windfall = Choose a windfall colony to produce on.
new_frontiers-prompt-sell =
    { $tile ->
        [none] Sell a good, or pass.
       *[other] Choose a good to sell with { $tile }.
    }
new_frontiers-prompt-consume = Choose a consume power.
new_frontiers-prompt-power = Choose a power to use.
new_frontiers-prompt-goods =
    Choose { $left ->
        [one] a good
       *[other] { $left } goods
    } to spend on { $tile }.
new_frontiers-prompt-goal = Keep one goal face down.
new_frontiers-prompt-goal_order = Choose which of the other two goes to the very bottom.
new_frontiers-prompt-reveal = Before { $action } is played: do you reveal { $goal }?
new_frontiers-prompt-stockpile_goods =
    You may stockpile { $left ->
        [one] a good
       *[other] up to { $left } goods
    }.
new_frontiers-prompt-stockpile_world = You may stockpile one discarded world.
new_frontiers-prompt-stockpile_credits =
    You may stockpile { $most ->
        [one] 1 credit
       *[other] up to { $most } credits
    } from this sale.

## Refusals. `tile` is the tile's name, and `tile_pl` its Polish one.

new_frontiers-refusal-selected = That action has been selected in this round.
new_frontiers-refusal-must-settle = There is no passing in Settle: settle a world, or take colonists.
new_frontiers-refusal-must-consume = Consume powers must be used while there are goods for them.
new_frontiers-refusal-not_in_market = { $tile } is not in the market.
new_frontiers-refusal-owned = { $tile } is already in your empire.
new_frontiers-refusal-sold_out = { $tile } is sold out.
new_frontiers-refusal-credits = { $tile } costs { new_frontiers-told-price }, and you have { $credits }.
new_frontiers-refusal-not_explored = { $tile } is not one of your explored worlds.
new_frontiers-refusal-colonists =
    { $tile } needs { $needed } { $needed ->
        [one] colonist
       *[other] colonists
    }, and you have { $colonists }.
new_frontiers-refusal-military = { $tile } has defense { $defense }, and your military against it is { $strength }.
new_frontiers-refusal-no_good = You have no good on { $tile }.
new_frontiers-refusal-no_trade = The good on { $tile } cannot be sold.

## The settings of a new table

new_frontiers-option-first_game = First game
new_frontiers-option-first_game-help = Developments and empire mats show their first-game sides.
new_frontiers-option-goals = Goals
new_frontiers-option-goals-help = Chart Goals replaces Retreat, and brings in goals that score for everyone.
new_frontiers-option-pack = Your own tiles
new_frontiers-option-pack-help = Most tiles here are stand-ins. A pack corrected from your box replaces them.
