### The galaxy, and the decisions that are made on it, in the browser.

ti4-board-damaged = { $unit } (damaged)
ti4-board-tile = { $what } { $id }
ti4-board-empty-space = Empty space
ti4-board-choose = Choose one.

## The table

ti4-board-sheets = Objectives and sheets
ti4-board-fold = Show the map
ti4-board-unfold = Back to the choice
ti4-board-ending-points = { $name } was the first to reach { $points } victory points.
ti4-board-ending-objectives = No objective was left to reveal, so the most points win. Initiative settles a tie.
ti4-board-ending-round_limit = The last round has been played, so the most points win. Initiative settles a tie.

## The map

ti4-board-galaxy = The galaxy
ti4-board-galaxy-keys = The arrow keys move between systems. Enter chooses one, and I shows its details.
ti4-board-zoom-in = Zoom in
ti4-board-zoom-out = Zoom out
ti4-board-zoom-all = Show the whole galaxy
ti4-board-tokens = Command tokens: { $names }
ti4-board-planet =
    { $planet }: resources { $resources }, influence { $influence }{ $owner ->
        [none] { "" }
       *[other] , held by { $owner }
    }{ $exhausted ->
        [yes] , exhausted
       *[no] { "" }
    }

## A turn, and the fleet

ti4-board-other-actions = Choose a system on the map, or:
ti4-board-strategic = strategic action
ti4-board-action-pass = Pass
ti4-board-action-done = End the turn
ti4-board-tactics-left =
    { $count ->
        [0] Your tactic pool is empty.
        [one] Choose a system to spend your last tactic token.
       *[other] Choose a system to spend one of your { $count } tactic tokens.
    }
ti4-board-why-token = Your command token is already here.
ti4-board-why-no-tactics = Your tactic pool is empty.
ti4-board-why-far = None of your ships can reach this system, and you produce nothing here.
ti4-board-activate =
    Activate { $system }{ $ships ->
        [yes] , and choose the ships that move there.
       *[no]
            { $works ->
                [yes] { " " }to produce there.
               *[no] ?
            }
    }
ti4-board-move = Choose the ships that move to { $system }.
ti4-board-follow = Choose the ships that follow to { $system }. They may use your flagship's wormhole.
ti4-board-do-activate = Activate
ti4-board-do-move = Move
ti4-board-move-nothing = Move nothing
ti4-board-from = From { $system }
ti4-board-on-the-way = To pick up at { $system }
ti4-board-all-ships = All ships
ti4-board-stays = stays, to take on cargo
ti4-board-via = via { $systems }
ti4-board-boosted = needs { $source }
ti4-board-cargo =
    cargo, from { $planet ->
        [none] space
       *[other] { $planet }
    }
ti4-board-against = Against { $name }
ti4-board-fleet-total = Ships: { $ships } · Cargo: { $carried } of { $room }
ti4-board-warn-rift =
    { $count ->
        [one] A ship rolls
       *[other] { $count } ships roll
    } for the gravity rift: each roll has a 30% chance to lose a ship and its cargo.
ti4-board-warn-cannon =
    Enemy space cannon can fire at you first, with { $count } { $count ->
        [one] die
       *[other] dice
    }.
ti4-board-warn-fleet = Your fleet pool allows { $limit } ships in a system, so you will lose { $count }.
ti4-board-warn-capacity =
    { $count ->
        [one] A unit
       *[other] { $count } units
    } at { $system } will have no capacity, and will be lost.
ti4-board-warn-no-troops = You bring no ground forces, so you can take no planet.

## Landing and deploying

ti4-board-deploy = Share your starting units among your home planets.
ti4-board-deploy-advice = A space dock produces most on the planet with most resources.
ti4-board-defended = Defended by
ti4-board-landing = Landing: { $landing } · Staying aboard: { $aboard }
ti4-board-do-land = Land
ti4-board-land-none = Stay aboard
ti4-board-do-pay = Pay
ti4-board-not-now = Not now
ti4-board-bombard =
    { $planets ->
        [one] Bombard { $planet }?
       *[other] Choose the planet that each unit bombards.
    }
ti4-board-do-bombard = Bombard

## The battle tray

ti4-board-battle = Battle
ti4-board-combat =
    { $ground ->
        [yes] Ground combat
       *[no] Space combat
    }
ti4-board-under-fire = Under fire
ti4-board-round = Round { $round }
ti4-board-winner =
    { $you ->
        [yes] You win
       *[no] { $name } wins
    }
ti4-board-no-winner = No winner
ti4-board-retreating = Will retreat
ti4-board-lost = Lost:
ti4-board-hits =
    { $count ->
        [0] No hits
        [one] 1 hit
       *[other] { $count } hits
    }
ti4-board-die =
    { $unit } rolled { $result } and needed { $needed }: { $hits ->
        [yes] a hit
       *[no] a miss
    }
ti4-board-do-fight = Fight
ti4-board-do-retreat = Retreat
ti4-board-sustain-none = Do not sustain
ti4-board-hits-left =
    { $count ->
        [0] You will lose no unit.
        [one] 1 hit will be left to assign.
       *[other] { $count } hits will be left to assign.
    }
ti4-board-chosen-of = Chosen: { $count } of { $of }
ti4-board-in-space =
    in space{ $system ->
        [none] { "" }
       *[other] { " " }at { $system }
    }
ti4-board-left-in-space = Left behind in space: { $count }

## Production and structures

ti4-board-batch = for { $batch }
ti4-board-stats =
    combat { $hit }{ $dice ->
        [one] { "" }
       *[other] ×{ $dice }
    }{ $move ->
        [0] { "" }
       *[other] { " " }· move { $move }
    }{ $capacity ->
        [0] { "" }
       *[other] { " " }· holds { $capacity }
    }
ti4-board-why-stock = No more miniatures
ti4-board-why-cost = Too expensive
ti4-board-basket =
    Units: { $count }{ $limit ->
        [none] { "" }
       *[other] { " " }of { $limit }
    } · To pay: { $price }
ti4-board-payment = Pay with
ti4-board-do-produce = Produce
ti4-board-produce-nothing = Produce nothing
ti4-board-token-only = Token only
ti4-board-on-the-map = Choose on the map.
ti4-board-to =
    to { $planet ->
        [none] space
       *[other] { $planet }
    }

## Building the galaxy

ti4-board-lay = Choose a tile, and its place in the galaxy.
ti4-board-do-lay = Lay it
ti4-board-vacancy = Ring { $ring }, place { $number }
ti4-board-home-of = The home system of { $name }
ti4-board-why-clash = An anomaly may not lie beside an anomaly, nor a wormhole beside its like.
ti4-board-lay-forced = Whatever you lay puts two anomalies or two like wormholes side by side, so this once it is allowed.
