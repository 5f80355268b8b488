### The table in a terminal.

transgalactica-text-round = Round { $round } of { $rounds }. Order: { $order }.
transgalactica-text-actions = Captains
transgalactica-text-mining-token = Mining token
transgalactica-text-technologies = Technologies
transgalactica-text-missions = Missions
transgalactica-text-completed = Completed
transgalactica-text-decrees = Decrees
transgalactica-text-tokens = Tokens
transgalactica-text-reserve = Reserve
transgalactica-text-goals = Goals
transgalactica-text-income = Next income
transgalactica-text-mines = Mining pays
transgalactica-text-planet = Planet
transgalactica-text-spaces = Outposts (trade)
transgalactica-text-here = Here
transgalactica-text-routes = Routes (energy)
transgalactica-text-bonus = token
transgalactica-text-ship = ship: { $name }
transgalactica-text-workers =
    Free captains: { $captains }. Free crew: { $ready } of { $crew }.{ $lieutenant ->
        [yes] {" "}The lieutenant is free.
       *[no] {""}
    } Development markers: { $markers }.
transgalactica-text-legend = ◎ is a wormhole, and a number in brackets after a card is the level that opens it. The map, tracks and tokens may be stand-ins: ask for help on one, as in “? politics”.
transgalactica-text-send = Send { transgalactica-a-worker } to { $planet }
transgalactica-text-fly =
    { $ships ->
        [1] Fly
       *[other] Ship { $ship }: fly
    } { $way ->
        [warp] by wormhole{" "}
       *[other] {""}
    }to { $planet }{ $cost ->
        [none] {""}
       *[other] , for { $cost }
    }
transgalactica-text-fight = Beat the pirates at { $planet }
transgalactica-text-build =
    Build on { $planet }{ $cost ->
        [none] {""}
       *[other] , for { $cost }
    }
transgalactica-text-take = Take { $amounts }
transgalactica-text-pay = Pay { $amounts }
transgalactica-text-use =
    { $verb ->
        [reserve] Token from the reserve
        [complete] Complete
        [power] Use
       *[other] Token
    }: { $what }
transgalactica-text-swap = { $mission }, giving back { $returned }
transgalactica-text-waive =
    { $mission }, without its { $waived ->
        [cost] cost
       *[other] requirements
    }
transgalactica-text-senate = Senate: { $decree }, in the { $office }
transgalactica-unknown-component =
    There is nothing called { $name } in this game.{ $likely ->
        [none] {""}
       *[other] {" "}Did you mean { $likely }?
    }

transgalactica-chart-by-ability = By ability
