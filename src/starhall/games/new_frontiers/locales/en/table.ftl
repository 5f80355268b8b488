### The browser's table for New Frontiers.

## The action tiles

new_frontiers-actions = Action tiles
new_frontiers-bonus = Bonus
new_frontiers-selected-by = Selected in this round by { $name }.
new_frontiers-your-powers = Your powers in this action
new_frontiers-action-retreat-short = Retreat
new_frontiers-action-retreat-does = No action
new_frontiers-action-chart_goals-short = Chart Goals
new_frontiers-action-chart_goals-does = No action
new_frontiers-action-develop-short = Develop
new_frontiers-action-develop-does = Buy a development
new_frontiers-action-explore-short = Explore
new_frontiers-action-explore-does = Pick 1 of 7 worlds
new_frontiers-action-settle-short = Settle
new_frontiers-action-settle-does = Settle a world, or take 2 colonists
new_frontiers-action-produce-short = Produce
new_frontiers-action-produce-does = Goods on production colonies
new_frontiers-action-trade_consume-short = Trade, Consume
new_frontiers-action-trade_consume-does = Sell a good, then consume
new_frontiers-action-envoys-short = Send Envoys
new_frontiers-action-envoys-does = No action

## The track, the endings and the supply

new_frontiers-round =
    { $last ->
        [yes] Last round
       *[no] Round { $round }
    }
new_frontiers-track = The priority track
new_frontiers-track-order = Priority: { $names }.
new_frontiers-endings = The four endings
new_frontiers-endings-help = Once any of these happens, the round is played out and the game is scored.
new_frontiers-meter-developments = spaces
new_frontiers-meter-developments-help = Development spaces covered in the fullest empire: { $now }. The game ends at { $end }.
new_frontiers-meter-colonies = colonies
new_frontiers-meter-colonies-help = Colonies in the largest empire: { $now }. The game ends at { $end }.
new_frontiers-meter-colonists = colonists
new_frontiers-meter-colonists-help = Colonists in the pool: { $now }. The game ends if Settle leaves { $end } or fewer.
new_frontiers-meter-pool = VP left
new_frontiers-meter-pool-help = VP chips in the pool: { $now }. The game ends when they run out.
new_frontiers-meter-triggered = This ends the game.
new_frontiers-round-limit = This is round { $round }. The table’s limit is { NUMBER($limit, useGrouping: 0) }.
new_frontiers-supply = In the supply
new_frontiers-bag = Worlds in the bag: { $count }

## The middle of the table

new_frontiers-tabs = The market and the empires
new_frontiers-tab-market = Market
new_frontiers-tab-seat = { $name }: { $vp } VP, { new_frontiers-amount-credits }
new_frontiers-stock =
    In stock: { $stock }.{ $price ->
        [none] {""}
       *[other] {" "}Your price: { $price }.
    }
new_frontiers-tray-worlds = Worlds from the bag
new_frontiers-tray-homes = Your home colony
new_frontiers-tray-goals = Goals that you drew
new_frontiers-tray-hide = See the market
new_frontiers-tray-show = Show

## An empire

new_frontiers-empire = Empire: { $name }
new_frontiers-choosing = Still choosing
new_frontiers-worlds = Colonies and explored worlds
new_frontiers-is-explored = Explored, and not yet a colony.
new_frontiers-has-good = It holds a good: { new_frontiers-good }.
new_frontiers-good-on = { new_frontiers-good } good on { $world }
new_frontiers-last-colony = An eighth colony ends the game.
new_frontiers-last-space = Covering an eleventh space ends the game.
new_frontiers-stat-credits = Credits: { $count }
new_frontiers-stat-credits-help = They pay for developments and for worlds that are not military.
new_frontiers-stat-colonists = Unused colonists: { $count }
new_frontiers-stat-colonists-help = Each new colony needs one or two.
new_frontiers-stat-military = Military: { $count }
new_frontiers-stat-military-help = It conquers a world whose defense is no higher, and is not spent.
new_frontiers-stat-chips = VP in chips: { $count }
new_frontiers-stat-chips-help = They are part of the score.
new_frontiers-stat-stocked_goods = Stockpiled goods: { $count }
new_frontiers-stat-stocked_goods-help = They score for { new_frontiers-goal-resource_stockpile }.
new_frontiers-stat-stocked_worlds = Stockpiled worlds: { $count }
new_frontiers-stat-stocked_worlds-help = They score for { new_frontiers-goal-exploration }.
new_frontiers-stat-stocked_credits = Stockpiled credits: { $count }
new_frontiers-stat-stocked_credits-help = They score for { new_frontiers-goal-sales_tax }.
new_frontiers-stocked = In the stockpile: { $things }.

## Goals

new_frontiers-goals-none = None yet. Chart Goals brings them in.
new_frontiers-goals-others = Goals that may yet come
new_frontiers-goal-face-down = Face down
new_frontiers-goal-yours = You have { $count }
new_frontiers-goal-standing = { $count }, for { $vp } VP
new_frontiers-goal-your-secret = You keep this goal face down. It will score for everyone.
new_frontiers-goal-their-secret = { $name } keeps a goal face down. It will score for everyone.
new_frontiers-goal-stack = Goals in the stack: { $count }.
new_frontiers-goal-stack-known = You put these there, with their places from the top: { $goals }.

## The prompt

new_frontiers-choices = Choices
new_frontiers-pass = Pass
new_frontiers-recruit = Take { new_frontiers-amount-colonists }
new_frontiers-ticked = { $count } of { $total } chosen.
new_frontiers-label-buy = Buy
new_frontiers-label-sell = Sell
new_frontiers-label-use = Use
new_frontiers-label-settle =
    { $how ->
        [settle] Settle
        [conquer] Conquer
       *[other] Replace
    }
new_frontiers-hint-action = Everyone performs it, and only you get its bonus.
new_frontiers-hint-credits = You have { new_frontiers-amount-credits }.
new_frontiers-hint-buy = { $tile }: { new_frontiers-told-price }, which leaves you { $left }.
new_frontiers-hint-within-reach = You could settle it already. { $way }
new_frontiers-hint-out-of-reach = You could not settle it yet. { $why }
new_frontiers-hint-settle = You have { new_frontiers-amount-credits } and { new_frontiers-amount-colonists }.
new_frontiers-hint-boost = { new_frontiers-hint-settle } A power on a lit tile can help first.
new_frontiers-hint-sell = { new_frontiers-good } from { $world }, for { new_frontiers-told-price }.
new_frontiers-hint-consume-next = Then your consume powers take what they can of the rest.
new_frontiers-hint-total = In all: { $amounts }.
new_frontiers-hint-swap-goods = Choose another good to swap it in.
new_frontiers-hint-reveal =
    { $useful ->
        [yes] Everyone could then stockpile for it in this action.
       *[no] Nobody could stockpile for it in this action.
    }
new_frontiers-way-name =
    { $how ->
        [settle] Pay { $price }
        [conquer] Conquer
        [replace] Give up { $old }
       *[upgrade] In place of { $old }
    }
new_frontiers-way-settle = { $world }: { new_frontiers-told-price }, with { new_frontiers-amount-colonists }.
new_frontiers-way-conquer = { $world }: your military conquers it, with { new_frontiers-amount-colonists }.
new_frontiers-way-replace = { $world } takes the place of { $old }, for free.
new_frontiers-way-upgrade = { $world } takes the place of { $old }, for free and besides your action.

## Why a piece is dimmed

new_frontiers-why-boost = Using { $tiles } first would bring it within reach.
new_frontiers-why-settled = You cannot settle it as a further world in this action.
new_frontiers-why-other-good = This power cannot take this good.
new_frontiers-why-no-power = It has no power that acts now.
new_frontiers-why-used = Its power has been used in this action.
new_frontiers-why-idle = Its power has nothing to act on, or acts by itself.
new_frontiers-why-not-windfall = It is not a windfall colony.
new_frontiers-why-full = It holds a good already.
new_frontiers-why-no-source = No power that you have left can bring its kind of good.
new_frontiers-why-kept = You keep this one.
new_frontiers-why-not-discarded = Only a world that you discard can be stockpiled.
new_frontiers-why-colony = A colony is never discarded.
new_frontiers-why-not-waiting = It is not waiting for this kind of good.
new_frontiers-why-empty = It holds no good.

## A tile, open large

new_frontiers-previous = Previous tile
new_frontiers-next = Next tile
new_frontiers-stand-in =
    { $how ->
        [partly] Partly a stand-in.
       *[wholly] A stand-in.
    }
new_frontiers-worth-now = Worth { $vp } VP now.
new_frontiers-counts-now = In this empire it counts { $tiles }.
new_frontiers-counts-all = Tiles that it can count: { $count }

## Scores

new_frontiers-score-colonies = Colonies
new_frontiers-score-developments = Developments
new_frontiers-score-chips = VP chips
new_frontiers-score-goal = Goal: { $goal }
new_frontiers-score-tiebreak = Tie-break: credits and goods
new_frontiers-tie =
    A tie on points goes to the most credits plus goods: { $counts }. { $shared ->
        [yes] That is level too, so { $winners } share the win.
       *[no] { $winners } takes it.
    }

## The rules on a page

new_frontiers-rules-round =
    In each round, the discs on the priority track take turns from the left to select an action tile that is still free. Everyone performs the action, starting with its selector, who alone gets the bonus.{ $two ->
        [yes] {" "}With two players, each has two discs.
       *[no] {""}
    }
new_frontiers-rules-retreat = Nobody else gains anything from it.
new_frontiers-rules-chart_goals = Every goal in play scores for everyone at the end, even the one that is face down. Its holder may reveal a stockpile goal after any selection, and only then can anyone stockpile for it.
new_frontiers-rules-develop = You may own only one of each. A large development covers two spaces.
new_frontiers-rules-explore = An explored world does nothing until it is settled. With more than 9 worlds, colonies included, you return explored ones to the bag.
new_frontiers-rules-settle = A world needs its colonists, and either its cost in credits or, if it is military, your military to match its defense. A windfall world comes with a good. There is no passing.
new_frontiers-rules-produce = A colony holds one good at most. The tile gains a credit after each round in which nobody selects it.
new_frontiers-rules-trade_consume = Trade powers add to the price. Use consume powers in any order, each once, and each for as much as it can take.
new_frontiers-rules-envoys = The new order holds at once.
new_frontiers-rules-powers = Powers are compulsory unless they say “may”, and are off during the action in which their tile was placed.
new_frontiers-rules-end = The game ends with the round in which someone covers an 11th development space or has an 8th colony, Settle leaves fewer than 5 colonists, or the VP chips run out. Add up chips, colonies, developments, “?” bonuses and any goals. A tie goes to the most credits plus goods.
new_frontiers-rules-prices = Prices of goods
new_frontiers-price-of = { new_frontiers-good }: { new_frontiers-told-price }
new_frontiers-rules-icons = Icons
new_frontiers-rules-tiles = The tiles at this table
new_frontiers-rules-pack =
    This table plays with { $named ->
        [yes] the pack “{ $name }”
       *[no] a pack that its host chose
    }.
new_frontiers-rules-stand-in-wholly = Stand-ins, made up as no list of the printed tiles is public: { $count } of { $total }.
new_frontiers-rules-stand-in-partly = In the box, but with some of their figures guessed: { $count } of { $total }.
new_frontiers-rules-benched = In the pack, but out of play: { $tiles }.
new_frontiers-legend-development = A development, and its cost
new_frontiers-legend-world = A world, and its cost. It lies gray until it is settled
new_frontiers-legend-military = A military world, and its defense
new_frontiers-legend-production = A production world: it gets a good in Produce
new_frontiers-legend-windfall = A windfall world: it gets a good when it is settled
new_frontiers-legend-colonist = A colonist. Under a cost, those that the world needs
new_frontiers-legend-vp = Victory points
new_frontiers-legend-credit = Gain credits
new_frontiers-legend-good = A good of any kind
new_frontiers-legend-discount = Pay less for a world
new_frontiers-legend-strength = More military
new_frontiers-legend-here = When this colony produces
new_frontiers-legend-scrap = Give up this tile
new_frontiers-legend-named = Tiles that the help names
new_frontiers-legend-price = Above a tile: what it would cost you now
new_frontiers-legend-conquer = Above a world: you could conquer it now
new_frontiers-legend-swap = Above a world: it could replace a colony
new_frontiers-legend-sort = A power that acts in { $sort }
new_frontiers-legend-keyword = The keyword { $keyword }
