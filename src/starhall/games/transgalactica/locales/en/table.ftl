### The table in the browser.

transgalactica-table-captains-usual = By the book ({ $count })

## The parts of the table

transgalactica-table-zones = Parts of the table
transgalactica-table-zone-draft = Draft
transgalactica-table-zone-map = Map
transgalactica-table-zone-tracks = Tracks
transgalactica-table-zone-senate = Senate
transgalactica-table-zone-panel = Panel
transgalactica-table-zone-inviting = Something here can be chosen.
transgalactica-table-actions = Actions
transgalactica-table-technology-row = Technologies
transgalactica-table-mission-row = Missions on the board
transgalactica-table-round = Round
transgalactica-table-passed = passed
transgalactica-table-vp = { $vp } VP
transgalactica-table-player =
    { $name }: { $vp } VP.{ $active ->
        [yes] {" "}Has the turn.
       *[no] {""}
    }{ $passed ->
        [yes] {" "}Has passed.
       *[no] {""}
    } Show the control panel.
transgalactica-table-panel-of = Control panel: { $name }
transgalactica-table-hold = Hold
transgalactica-table-markers = Development markers
transgalactica-table-income-next =
    Next income{ $doubled ->
        [yes] , doubled
       *[no] {""}
    }
transgalactica-table-income-over = No more income
transgalactica-table-pods = { $count } in the pods
transgalactica-table-tokens = Bonus tokens
transgalactica-table-token =
    { $pile ->
        [reserve] Token in reserve
        [spent] Spent token
       *[token] Bonus token
    }: { $name }{ $count ->
        [1] {""}
       *[other] {" "}(you have { $count })
    }
transgalactica-table-no-tokens = No bonus tokens
transgalactica-table-spent = Spent: { $count }
transgalactica-table-log-space = Room for a mission
transgalactica-table-completed = Completed: { $count }
transgalactica-table-wealth-pair = Wealth cards. { $cards }
transgalactica-table-zoom-in = Zoom in
transgalactica-table-zoom-out = Zoom out
transgalactica-table-previous = Previous
transgalactica-table-next = Next
transgalactica-table-skip-follows = Skip follows

## Deciding

transgalactica-table-your-turn = Your turn: { $name }.
transgalactica-table-working = Carrying it out…
transgalactica-table-place = Place
transgalactica-table-send = Send
transgalactica-table-take = Take
transgalactica-table-sit = Take the seat
transgalactica-table-follow = Follow
transgalactica-table-do-token = Use
transgalactica-table-do-reserve = Use
transgalactica-table-do-power = Use
transgalactica-table-do-complete = Complete
transgalactica-table-do-exchange = Exchange
transgalactica-table-do-mark = Mark
transgalactica-table-do-pay = Pay
transgalactica-table-go-fly = Fly
transgalactica-table-go-fight =
    { $here ->
        [yes] Fight
       *[no] Fly and fight
    }
transgalactica-table-go-build =
    { $here ->
        [yes] Build
       *[no] Fly and build
    }
transgalactica-table-stay = With the ship there
transgalactica-table-deed-fly = Only fly
transgalactica-table-deed-fight = Fight
transgalactica-table-deed-build =
    { $fights ->
        [yes] Fight and build
       *[no] Build
    }
transgalactica-table-route =
    { $warp ->
        [yes] By wormhole
       *[no] By the routes
    }{ $from ->
        [none] {""}
       *[other] , from { $from }
    }
transgalactica-table-private =
    { $worker ->
        [captain] Captain
        [crew] Crew member
       *[promoted] Crew, main action
    }
transgalactica-table-promoted =
    { $worker ->
        [captain] Captain
       *[crew] Crew
    }, main action
transgalactica-table-fee = Fee
transgalactica-table-pay = Pay { $amounts }
transgalactica-table-take-amounts = Take { $amounts }
transgalactica-table-give-back = Give back { $mission }
transgalactica-table-log-full = Your log is full. { $choice }.
transgalactica-table-bill = { $what }: you pay { $amounts }.
transgalactica-table-bill-free = { $what }: there is nothing to pay.
transgalactica-table-bill-step = You pay { $amounts } for a { transgalactica-of-track } step.
transgalactica-table-bill-fee = The fee is { $amounts }.
transgalactica-table-with-worker = It takes { transgalactica-a-worker }.
transgalactica-table-crew-stays = A crew member stays there for good.
transgalactica-table-no-outpost = No outpost here: { $why }
transgalactica-table-pick-office = Choose the office for it.
transgalactica-table-pick-planet =
    { $level ->
        [main] Choose a planet to fly to, to build on, or both.
       *[secondary] Choose a planet to fly to, or the one where you are, to build.
    }
transgalactica-table-waive-cost = Its cost is waived.
transgalactica-table-waive-requirements = Its requirements are waived, and you pay its cost.
transgalactica-table-more = { $item }: one more
transgalactica-table-fewer = { $item }: one fewer
transgalactica-table-group-worker = Which worker
transgalactica-table-group-mode = How to take the action
transgalactica-table-group-pay = How to pay
transgalactica-table-group-fee = The omni fee
transgalactica-table-group-route = Which way
transgalactica-table-group-deed = What to do there
transgalactica-table-group-returned = The mission to give back
transgalactica-table-group-bundle = Resources
transgalactica-table-group-effect = The reward
transgalactica-table-group-thing = The track
transgalactica-table-why-far =
    It is { $need } { $need ->
        [one] step
       *[other] steps
    } away, and you have { $have }.
transgalactica-table-why-fare = You cannot pay for the way there, or that ship has stopped.
transgalactica-table-why-no-route = No route leads there.
transgalactica-table-why-here = Your ship is there already.
transgalactica-table-why-elsewhere = This outpost cannot go there.
transgalactica-table-why-no-wormhole = It has no wormhole.
transgalactica-table-why-office = This decree cannot go to this office.
transgalactica-table-why-omni = The omni action cannot be copied.
transgalactica-table-why-not-now = You could not pay for it, or it would do nothing.
transgalactica-table-why-wealth = You have your wealth cards.
transgalactica-table-why-ability = You have your ability.

## How a piece stands

transgalactica-table-captain-of = Captain: { $names }.
transgalactica-table-followers = Followed by: { $names }.
transgalactica-table-mining-token = Face-up token: { $token }.
transgalactica-table-outposts-of = Outposts: { $names }.
transgalactica-table-ships-of = Ships: { $names }.
transgalactica-table-worker-of = Used this round by { $names }.
transgalactica-table-has-wormhole = It has a wormhole.
transgalactica-table-distance =
    From your ship: { $steps } { $steps ->
        [one] step
       *[other] steps
    }, for { $energy } energy.
transgalactica-table-levels = Levels: { $figures }.
transgalactica-table-military-now = VP if the round ended now: { $figures }.
transgalactica-table-marked-by = Marked by: { $names }.
transgalactica-table-seated = Seated: { $names }.
transgalactica-table-goal-now = It would score you { $vp } VP now.
transgalactica-table-round-of = Round { $round } of { $rounds }.
transgalactica-table-next-order = Next round’s order, as things stand: { $names }.
transgalactica-table-earnings =
    { $amounts }{ $others ->
        [none] {""}
       *[other] , and the rewards of: { $others }
    }
transgalactica-table-mines = A mining action pays { $earnings }.
transgalactica-table-next-income = As things stand, the next income pays { $earnings }.
transgalactica-table-no-more-income = No income follows the last round.
transgalactica-table-workers =
    Still to place: captains { $captains }, crew { $crew }{ $ready_lieutenant ->
        [yes] , and the lieutenant
       *[no] {""}
    }.
transgalactica-table-outposts-built = Built: { $count }. Resources from collecting: { $harvest }.
transgalactica-table-progress = You have { $have } of { $need }.
transgalactica-table-goal-row = Goal: { $name }
transgalactica-table-on-the-track = Of which on the VP track
transgalactica-table-score-so-far =
    If the game ended now{ $secret ->
        [yes] , without the secret goal
       *[no] {""}
    }:

## The rules in brief

transgalactica-table-rules-round-title = A round
transgalactica-table-rules-round = The most VP after round { $rounds } wins. A round begins with income. Then players take turns in priority order, until all have passed in a row. A pass is not final.
transgalactica-table-rules-turn-title = Your turn, and following
transgalactica-table-rules-turn = Place a captain on a free action space, or send a captain or a crew member to an action planet where you have an outpost. After a captain’s action, each rival may follow with a worker, for the weaker secondary action. Following costs no turn.
transgalactica-table-rules-free-title = Free actions
transgalactica-table-rules-free = In your own turn you may use bonus tokens, complete missions and take a senate seat. A credit buys 1 ore or 1 energy, and makes up for either whenever you pay.
transgalactica-table-rules-map-title = Planets
transgalactica-table-rules-map = An outpost needs your ship there, no pirates, a free space within your trade level, and ore. Action planets take a worker, mining planets pay when you mine, and wild planets cost a crew member and pay income. The sign after a planet’s name is what it yields.
transgalactica-table-rules-cleanup-title = After each round
transgalactica-table-rules-cleanup = The strongest military gains 1 VP for each level of its lead, and the weakest loses 1 for each level that it trails. Workers come back. Those with fewer outposts play first.
transgalactica-table-rules-end-title = Final scoring
transgalactica-table-rules-end = Add the better of your two goals, your end-game technologies, 1 VP for each credit and 1 VP for every 3 resources. A tie is shared.
transgalactica-table-rules-keys-title = At this table
transgalactica-table-rules-keys = Choose what glows, and confirm. A long press, a right click or the I key opens anything large. Tab and the arrow keys move between pieces, and Ctrl+Enter confirms.
transgalactica-table-rules-signs-title = Signs
transgalactica-table-sign-ore = Ore
transgalactica-table-sign-energy = Energy
transgalactica-table-sign-alien = An alien
transgalactica-table-sign-any = Any of those three resources
transgalactica-table-sign-credit = A credit, which is not a resource
transgalactica-table-sign-vp = Victory points
transgalactica-table-sign-captain = A captain, or a main action
transgalactica-table-sign-crew = A crew member; with +, mobilize one
transgalactica-table-sign-outpost = An outpost
transgalactica-table-sign-ship = A step of your ship
transgalactica-table-sign-wormhole = A wormhole: a bright ring on the map
transgalactica-table-sign-pirate = Pirates and their strength
transgalactica-table-sign-wild = A wild planet
transgalactica-table-sign-marker = A development marker
transgalactica-table-sign-card = A technology to mark
transgalactica-table-sign-mission = A mission
transgalactica-table-sign-token = A token
transgalactica-table-sign-collect = Collect from your outposts
transgalactica-table-sign-clock = For this round, or once a round
transgalactica-table-sign-end = Scores at the end
transgalactica-table-sign-income = On green: income, paid on arrival and every round.
transgalactica-table-sign-step = A step on that track.
transgalactica-table-sign-level = The level needed on that track.
transgalactica-table-sign-different = So many of different colours or types; with =, of the same.
transgalactica-table-sign-stand-in = A stand-in; if hollow, only a detail is guessed.
