### What happens in New Frontiers, a sentence an event. Prompts get their context in the same way.
### `seat` arrives as `name` and `you`. `tile`, `world`, `old`, `worlds`, `goal`, `goals` and `action` arrive as
### names; a missing `tile` or `goal` is "none". `scores` is a list of names and points. `amounts` lists those of
### `credits`, `vp` and `colonists` that are not 0, each through its `amount-` message.

new_frontiers-event-market =
    The market opens with { $count } { $count ->
        [one] development
       *[other] developments
    }.
new_frontiers-event-seated =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } place { $place } on the priority track, with mat { $mat } and { new_frontiers-amount-credits }.
new_frontiers-event-home =
    { $you ->
        [yes] You start
       *[no] { $name } starts
    } with { $world }.
new_frontiers-event-round = Round { $round } begins.
new_frontiers-event-selected =
    { $you ->
        [yes] You select
       *[no] { $name } selects
    } { $action }.
new_frontiers-event-gained =
    { $you ->
        [yes] You gain
       *[no] { $name } gains
    } { $amounts }{ $tile ->
        [none] {" "}as the bonus
       *[other] {" "}from { $tile }
    }.
new_frontiers-event-moved =
    { $you ->
        [yes] You move
       *[no] { $name } moves
    } to place { $place } on the priority track.
new_frontiers-event-passed =
    { $you ->
        [yes] You pass
       *[no] { $name } passes
    } on { $prompt ->
        [develop] buying a development
        [settle] a further world
        [sell] selling
        [consume] an optional power
        [power] an optional power
       *[other] stockpiling
    }.
new_frontiers-event-offered =
    { $count ->
        [0] The bag is empty.
       *[other] The bag offers { $worlds }.
    }
new_frontiers-event-explored =
    { $you ->
        [yes] You explore
       *[no] { $name } explores
    } { $world }.
new_frontiers-event-drew =
    { $you ->
        [yes] You draw
       *[no] { $name } draws
    } { $worlds } with { $tile }.
new_frontiers-event-discarded =
    { $you ->
        [yes] You return
       *[no] { $name } returns
    } { $worlds } to the bag.
new_frontiers-event-developed =
    { $you ->
        [yes] You buy
       *[no] { $name } buys
    } { $tile } for { new_frontiers-told-price }.
new_frontiers-event-settled =
    { $you ->
        [yes] You settle
       *[no] { $name } settles
    } { $world } for { new_frontiers-told-price }.
new_frontiers-event-conquered =
    { $you ->
        [yes] You conquer
       *[no] { $name } conquers
    } { $world }.
new_frontiers-event-replaced =
    { $you ->
        [yes] You replace
       *[no] { $name } replaces
    } { $old } with { $world }.
new_frontiers-event-recruited =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } { new_frontiers-amount-colonists }.
new_frontiers-event-windfall =
    { $you ->
        [yes] You get
       *[no] { $name } gets
    } a good on { $world }: { new_frontiers-good }.
new_frontiers-event-named =
    { $you ->
        [yes] You name
       *[no] { $name } names
    } the kind of { $world }: { new_frontiers-good }.
new_frontiers-event-produced =
    { $you ->
        [yes] You produce
       *[no] { $name } produces
    } { $count ->
        [one] a good
       *[other] { $count } goods
    } on { $worlds }{ new_frontiers-told-source }.
new_frontiers-event-sold =
    { $you ->
        [yes] You sell
       *[no] { $name } sells
    } the { new_frontiers-good } good from { $world } for { new_frontiers-told-price }{ new_frontiers-told-source }.
new_frontiers-event-consumed =
    { $you ->
        [yes] You use
       *[no] { $name } uses
    } { $tile } to consume the { $count ->
        [one] good
       *[other] goods
    } from { $worlds }.
new_frontiers-event-spent_goods =
    { $you ->
        [yes] You spend
       *[no] { $name } spends
    } the { $count ->
        [one] good
       *[other] goods
    } from { $worlds } to use { $tile }.
new_frontiers-event-paid =
    { $you ->
        [yes] You pay
       *[no] { $name } pays
    } { $amounts } to use { $tile }.
new_frontiers-event-gave_up =
    { $you ->
        [yes] You give
       *[no] { $name } gives
    } up { $tile } to use its power.
new_frontiers-event-boosted =
    { $you ->
        [yes] You get
       *[no] { $name } gets
    } { $military ->
        [0] a discount of { $discount }
       *[other] { $military } military{ $discount ->
            [0] {""}
           *[other] {" "}and a discount of { $discount }
        }
    } for this action from { $tile }.
new_frontiers-event-goals_drawn =
    { $you ->
        [yes] You look
       *[no] { $name } looks
    } at { $count ->
        [one] a goal
       *[other] { $count } goals
    }.
new_frontiers-event-goals_seen = You see { $goals }.
new_frontiers-event-goal_kept =
    { $you ->
        [yes] You keep
       *[no] { $name } keeps
    } { $goal ->
        [none] a goal
       *[other] { $goal }
    } face down.
new_frontiers-event-goal_revealed =
    { $you ->
        [yes] You reveal
       *[no] { $name } reveals
    } the goal { $goal }.
new_frontiers-event-stocked_good =
    { $you ->
        [yes] You stockpile
       *[no] { $name } stockpiles
    } the good from { $world }.
new_frontiers-event-stocked_world =
    { $you ->
        [yes] You stockpile
       *[no] { $name } stockpiles
    } { $world }.
new_frontiers-event-stocked_credits =
    { $you ->
        [yes] You stockpile
       *[no] { $name } stockpiles
    } { new_frontiers-amount-credits }.
new_frontiers-event-produce_passed_over = Nobody selected Produce, and its tile now holds { new_frontiers-amount-credits }.
new_frontiers-event-standings = The scores after round { $round } are { $scores }.
new_frontiers-event-last_round = This is the last round: { new_frontiers-told-ending }.
new_frontiers-event-ending = The game ends: { new_frontiers-told-ending }.

## Parts of the sentences above

new_frontiers-told-price =
    { $price ->
        [0] free
        [one] 1 credit
       *[other] { $price } credits
    }
new_frontiers-told-source =
    { $tile ->
        [none] {""}
       *[other] {" "}with { $tile }
    }
new_frontiers-told-ending =
    { $ending ->
        [developments] { new_frontiers-ending-developments }
        [colonies] { new_frontiers-ending-colonies }
        [colonists] { new_frontiers-ending-colonists }
        [pool] { new_frontiers-ending-pool }
       *[round_limit] { new_frontiers-ending-round_limit }
    }
