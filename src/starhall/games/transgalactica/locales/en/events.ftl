### What happens, a sentence an event. Prompts get their context in the same way. `seat` arrives as `name` and
### `you`, and `leader` as a name. A component (`planet`, `mission`, `returned`, `token` and so on) arrives as its
### help's `name`, or "none"; a list of them is joined with commas; `source` arrives as its help's `label`.
### `order` and `scores` are lists of names, and of names and points. `amounts` joins those of `ore`, `energy`,
### `alien`, `credit` and `vp` that are not 0, each through its `amount-` message. In `military`, `vp` has no sign
### and `lost` says which way. `phrase` is its text. `action`, `track`, `level`, `worker` and `way` stay as they are.

transgalactica-event-priority = The order of play is: { $order }.
transgalactica-event-goals_dealt =
    { $you ->
        [yes] Your secret goals are: { $goals }.
       *[no] { $name } is dealt two secret goals.
    }
transgalactica-event-wealth_drafted =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } a pair of wealth cards.
transgalactica-event-ability_drafted =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } the ability { $ability }.
transgalactica-event-reserve_drawn =
    { $you ->
        [yes] You set
       *[no] { $name } sets
    } tokens aside: { $tokens }.
transgalactica-event-round = Round { $round } begins.
transgalactica-event-standings = After round { $round }: { $scores }.
transgalactica-event-gained =
    { $you ->
        [yes] You gain
       *[no] { $name } gains
    } { $amounts } ({ $source }).
transgalactica-event-paid =
    { $you ->
        [yes] You pay
       *[no] { $name } pays
    } { $amounts } ({ $source }).
transgalactica-event-exchanged =
    { $you ->
        [yes] You exchange
       *[no] { $name } exchanges
    } 1 credit for 1 { $resource ->
        [ore] ore
       *[energy] energy
    }.
transgalactica-event-placed =
    { $you ->
        [yes] You place
       *[no] { $name } places
    } a captain on the { transgalactica-of-action } space{ $shared ->
        [yes] , which is taken, so nobody follows
       *[no] {""}
    }.
transgalactica-event-followed =
    { $you ->
        [yes] You follow
       *[no] { $name } follows
    } with { transgalactica-a-worker }, taking { transgalactica-the-action }.
transgalactica-event-declined =
    { $you ->
        [yes] You do
       *[no] { $name } does
    } not follow.
transgalactica-event-sent =
    { $you ->
        [yes] You send
       *[no] { $name } sends
    } { transgalactica-a-worker } to { $planet }.
transgalactica-event-private =
    { $you ->
        [yes] You place
       *[no] { $name } places
    } { transgalactica-a-worker } on the private omni space.
transgalactica-event-acted =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } { transgalactica-the-action } ({ $source }).
transgalactica-event-chose =
    { $you ->
        [yes] You choose
       *[no] { $name } chooses
    } ({ $source }): { $phrase }
transgalactica-event-chose_mode =
    { $you ->
        [yes] You choose
       *[no] { $name } chooses
    } to { $action ->
        [technology] mark a technology
        [politics] take a mission
       *[other] collect
    }.
transgalactica-event-forwent =
    { $kind ->
        [explore] { $you ->
            [yes] You finish
           *[no] { $name } finishes
        } exploring.
        [move] { $you ->
            [yes] You fly
           *[no] { $name } flies
        } no further.
       *[other] { $you ->
            [yes] You forgo
           *[no] { $name } forgoes
        } the rest ({ $source }).
    }
transgalactica-event-passed =
    { $you ->
        [yes] You pass
       *[no] { $name } passes
    }.
transgalactica-event-advanced =
    { $you ->
        [yes] You reach
       *[no] { $name } reaches
    } { transgalactica-of-track } { $level }.
transgalactica-event-step_lost =
    { $you ->
        [yes] You lose
       *[no] { $name } loses
    } a { transgalactica-of-track } step, { $need ->
        [0] as the track ends here
       *[other] which needs technology { $need }
    }.
transgalactica-event-boosted =
    { $you ->
        [yes] You count
       *[no] { $name } counts
    } { transgalactica-of-track } as { $steps } higher until the round ends.
transgalactica-event-marker_gained =
    { $you ->
        [yes] You gain
       *[no] { $name } gains
    } a development marker.
transgalactica-event-fleet_unlocked =
    { $you ->
        [yes] You unlock
       *[no] { $name } unlocks
    } the fleet token “{ $fleet }”.
transgalactica-event-mobilized =
    { $you ->
        [yes] You mobilize
       *[no] { $name } mobilizes
    } a crew member.
transgalactica-event-token_gained =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } the token “{ $token }” ({ $source }).
transgalactica-event-token_used =
    { $you ->
        [yes] You use
       *[no] { $name } uses
    } the token “{ $token }”{ $origin ->
        [spent] {" "}again
        [reserve] {" "}from the reserve
       *[hand] {""}
    }.
transgalactica-event-power_used =
    { $you ->
        [yes] You use
       *[no] { $name } uses
    } { $source }.
transgalactica-event-mining_gained =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } the mining token “{ $mining }”.
transgalactica-event-mining_shown = The next mining token is “{ $mining }”.
transgalactica-event-moved =
    { $you ->
        [yes] You fly
       *[no] { $name } flies
    } { $way ->
        [warp] through a wormhole{" "}
       *[other] {""}
    }to { $planet }.
transgalactica-event-fought =
    { $you ->
        [yes] You beat
       *[no] { $name } beats
    } the pirates at { $planet }.
transgalactica-event-built =
    { $you ->
        [yes] You build
       *[no] { $name } builds
    } an outpost on { $planet }{ $crew ->
        [yes] , where a crew member stays
       *[no] {""}
    }.
transgalactica-event-marked =
    { $you ->
        [yes] You mark
       *[no] { $name } marks
    } { $technology }.
transgalactica-event-mission_taken =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } { $mission }{ $returned ->
        [none] {""}
       *[other] , in exchange for { $returned }
    }.
transgalactica-event-mission_shown = { $mission } joins the row.
transgalactica-event-mission_completed =
    { $you ->
        [yes] You complete
       *[no] { $name } completes
    } { $mission }.
transgalactica-event-senate =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } the { $gold ->
        [yes] gold
       *[no] silver
    } seat in the { $office }, for the { $decree }.
transgalactica-event-military =
    { $lost ->
        [yes] { $you ->
            [yes] You lose
           *[no] { $name } loses
        } { $vp } VP for the weakest
       *[no] { $you ->
            [yes] You gain
           *[no] { $name } gains
        } { $vp } VP for the strongest
    } military.
transgalactica-event-crew_returned =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } no space for { $count } of the crew, who { $count ->
        [one] goes
       *[other] go
    } back to the pods.
transgalactica-event-goal_scored =
    { $you ->
        [yes] You score
       *[no] { $name } scores
    } { $vp } VP for the goal { $goal }.
