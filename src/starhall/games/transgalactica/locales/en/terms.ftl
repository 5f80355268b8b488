### The game's own words. Amounts are objects of a verb, as after "gain" or "pay".

transgalactica-amount-ore = { $ore } ore
transgalactica-amount-energy = { $energy } energy
transgalactica-amount-alien =
    { $alien } { $alien ->
        [one] alien
       *[other] aliens
    }
transgalactica-amount-credit =
    { $credit } { $credit ->
        [one] credit
       *[other] credits
    }
transgalactica-amount-any =
    { $any } { $any ->
        [one] resource
       *[other] resources
    } of any kind
transgalactica-amount-vp = { $vp } VP
transgalactica-nothing = nothing
transgalactica-and = { $first } and { $last }
transgalactica-or = { $first } or { $last }
transgalactica-then = { $first }, then { $last }
transgalactica-either = { $first }; or { $last }

transgalactica-item-ore = Ore
transgalactica-item-energy = Energy
transgalactica-item-alien = Aliens
transgalactica-item-credit = Credits
transgalactica-worker-captain = Captain
transgalactica-worker-crew = Crew member
transgalactica-worker-lieutenant = Lieutenant

transgalactica-action-omni = Omni
transgalactica-action-exploration = Exploration
transgalactica-action-mining = Mining
transgalactica-action-trade = Trade
transgalactica-action-technology = Technology
transgalactica-action-military = Military
transgalactica-action-production = Production
transgalactica-action-politics = Politics

## A track's name is its action's. These two follow "on the … track" or "level of".

transgalactica-of-track =
    { $track ->
        [technology] technology
        [military] military
        [production] production
        [politics] politics
       *[trade] trade
    }
transgalactica-of-action =
    { $action ->
        [omni] omni
        [exploration] exploration
        [mining] mining
        [technology] technology
        [military] military
        [production] production
        [politics] politics
       *[trade] trade
    }
transgalactica-the-action =
    the { $level ->
        [main] main
       *[secondary] secondary
    } { transgalactica-of-action } action
transgalactica-a-worker =
    { $worker ->
        [captain] a captain
        [lieutenant] the lieutenant
       *[crew] a crew member
    }

transgalactica-colour-green = green
transgalactica-colour-yellow = yellow
transgalactica-colour-purple = purple
transgalactica-colour-gray = gray
transgalactica-colour-all = multicoloured
transgalactica-type-commercial = commercial
transgalactica-type-war = war
transgalactica-type-cultural = cultural

## Where a player's VP came from.

transgalactica-part-income = Income and tracks
transgalactica-part-mining = Mining
transgalactica-part-missions = Missions
transgalactica-part-senate = Senate
transgalactica-part-pirates = Pirates
transgalactica-part-military = Military scoring
transgalactica-part-planets = Planets
transgalactica-part-technologies = Technologies
transgalactica-part-bonuses = Tokens, wealth and ability
transgalactica-part-goal = Goal
transgalactica-part-credits = Credits
transgalactica-part-resources = Resources
transgalactica-part-total = Total

transgalactica-ending-last_round = all five rounds have been played
transgalactica-ending-round_limit = the round limit is reached

transgalactica-option-captains = Captains each
transgalactica-option-captains-help = The rulebook gives three to each of two players, and otherwise two. Its list of components gives three to three players too.
transgalactica-option-pack = Your own components
transgalactica-option-pack-help = The maps, tracks and tokens here are stand-ins. A pack corrected from your box replaces them.

## Why something cannot be chosen. Each gets an obstacle's `track`, `need` and `have`.

transgalactica-why-occupied = A captain has taken this space this round.
transgalactica-why-no_captain = You have no captain left this round.
transgalactica-why-no_worker = You have no captain or crew member left this round.
transgalactica-why-no_crew = It takes a crew member who has not worked this round.
transgalactica-why-cannot_pay = You cannot pay for it.
transgalactica-why-top = You are at the end of the { transgalactica-of-track } track.
transgalactica-why-level = It needs { transgalactica-of-track } { $need }, and you have { $have }.
transgalactica-why-no_effect = It would do nothing now.
transgalactica-why-used = It has been used this round.
transgalactica-why-no_outpost = You have no outpost there.
transgalactica-why-pirates = Pirates of strength { $need } must be beaten first. Your military is { $have }.
transgalactica-why-built = You have an outpost there already.
transgalactica-why-full = Its outpost spaces are all taken.
transgalactica-why-none_left = You have built all your outposts.
transgalactica-why-no_marker = You have no development marker. The trade track gives more.
transgalactica-why-marked = You have this technology already.
transgalactica-why-log_full = Your log is full, and holds no mission of this level to give back.
transgalactica-why-unmet = You do not meet its requirements.
transgalactica-why-seated = You have a seat for this decree already.
transgalactica-why-no_seat = No seat is left for this decree.
