### What is asked. The context arrives as events.ftl describes, and a deal's `phrase` as its text.

transgalactica-prompt-draft =
    { $wants ->
        [wealth] Take a pair of wealth cards.
        [ability] Take an ability.
       *[either] Take a pair of wealth cards or an ability. You get the other on the way back.
    }
transgalactica-prompt-turn =
    Your turn: place a worker, take a free action, or pass.{ $ends_round ->
        [yes] {" "}A pass ends the round.
       *[no] {""}
    }
transgalactica-prompt-free = Take a free action, or end your turn.
transgalactica-prompt-follow = { $leader } took the { transgalactica-of-action } action. Will you follow?
transgalactica-prompt-action =
    Choose a { $level ->
        [main] main
       *[secondary] secondary
    } action.
transgalactica-prompt-mode = How will you take { transgalactica-the-action }?
transgalactica-prompt-explore = Explore. Steps left: { $steps }. Outposts: { $builds }.
transgalactica-prompt-move =
    Move your ship { $steps ->
        [one] 1 step
       *[other] up to { $steps } steps
    } for no energy.
transgalactica-prompt-jump = Move your ship to a planet with a wormhole.
transgalactica-prompt-outpost =
    Build an outpost { $ore ->
        [0] for free
       *[other] for { transgalactica-amount-ore }
    }.
transgalactica-prompt-technology = Mark a technology.
transgalactica-prompt-mission = Take a mission.
transgalactica-prompt-waive = Complete a mission without its cost or its requirements.
transgalactica-prompt-track = Choose a track to advance { $steps } on ({ $source }).
transgalactica-prompt-resources =
    Choose { $count } { $count ->
        [one] resource
       *[other] resources
    } ({ $source }).
transgalactica-prompt-pay = Choose how to pay ({ $source }).
transgalactica-prompt-deal = { $source }: will you pay for this? { $phrase }
transgalactica-prompt-choose = Choose one ({ $source }).
transgalactica-prompt-reuse = Choose a spent token to use again.

transgalactica-choice-pass =
    { $kind ->
        [turn] Pass
        [follow] Do not follow
       *[other] No, thank you
    }
transgalactica-choice-done =
    { $kind ->
        [free] End the turn
       *[other] Done
    }
transgalactica-choice-advance =
    { $level ->
        [main] Advance 2
       *[other] Advance 1
    }
transgalactica-choice-mark =
    { $level ->
        [main] Advance 1 and mark
       *[other] Mark
    } a technology
transgalactica-choice-mission =
    { $level ->
        [main] Advance 1 and take
       *[other] Take
    } a mission
transgalactica-choice-collect = Collect resources
transgalactica-choice-follow = Follow with { transgalactica-a-worker }
transgalactica-choice-promote = Follow with { transgalactica-a-worker }, as the main action
transgalactica-choice-private =
    Private omni space: { $worker ->
        [captain] a captain
        [crew] a crew member
       *[promoted] a crew member, for a main action
    }
transgalactica-choice-exchange =
    Exchange 1 credit for 1 { $resource ->
        [ore] ore
       *[energy] energy
    }
transgalactica-choice-skip_follows = Skip follows until my turn
transgalactica-choice-resume_follows = Ask me about follows again
