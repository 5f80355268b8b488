### Help, put together from the components' data. An effect is an order, in lower case and with no full stop.

transgalactica-effect-gain = gain { $amounts }
transgalactica-effect-advance =
    { $optional ->
        [yes] you may advance
       *[no] advance
    } { $steps } on the { $tracks } track
transgalactica-effect-advance-any =
    { $optional ->
        [yes] you may advance
       *[no] advance
    } { $steps } on any track
transgalactica-effect-boost = count your { $tracks } as { $steps } higher for requirements, until the round ends
transgalactica-effect-choose = choose one: { $options }
transgalactica-effect-pay =
    { $times ->
        [1] you may pay
       *[other] up to { $times } times, pay
    } { $cost } to { $effects }
transgalactica-effect-move =
    move your ship { $steps ->
        [one] 1 step
       *[other] up to { $steps } steps
    } for no energy
transgalactica-effect-jump = move your ship to any planet with a wormhole, for free
transgalactica-effect-wormhole_access = when you explore this turn, enter a wormhole from any planet, at the usual price
transgalactica-effect-place_outpost =
    build an outpost { $where ->
        [ship] where your ship is
       *[other] on any action planet
    }, { $free ->
        [yes] paying no ore
       *[no] paying its ore
    }
transgalactica-effect-mobilize = mobilize a crew member
transgalactica-effect-mark_technology = mark a technology within your level
transgalactica-effect-take_mission = take a mission within your level
transgalactica-effect-action =
    take { $action ->
        [any] any { $level ->
            [main] main
           *[secondary] secondary
        } action
       *[other] { transgalactica-the-action }
    }, with no worker
transgalactica-effect-mine_planets =
    take the reward of each of your mining planets{ $vp ->
        [0] {""}
       *[other] , and { $vp } VP for each
    }
transgalactica-effect-collect = collect resources from your outposts, as in production
transgalactica-effect-double_income = double your next income
transgalactica-effect-use_occupied_action = place a captain on a rival’s space this turn, with no followers
transgalactica-effect-reuse_bonus_token = use a spent bonus token again and discard it
transgalactica-effect-complete_mission = complete a mission from your log without either its cost or its requirements

## Triggers

transgalactica-when-acquired =
    { $ability ->
        [yes] At the start
       *[no] Once, when you mark it
    }: { $effects }.
transgalactica-when-own_turn =
    { transgalactica-per-round }, in your turn: { $cost ->
        [none] {""}
       *[other] pay { $cost } to{" "}
    }{ $effects }.
transgalactica-when-ship_moved = Each time you move, however far: { $effects }.
transgalactica-when-military_step = For each of your military steps: { $effects }.
transgalactica-when-production_step = For each of your production steps: { $effects }.
transgalactica-when-mining_action = With each mining action: { $effects }.
transgalactica-when-exploration_action = With each exploration action: { $effects }.
transgalactica-when-secondary_action = With each secondary action: { $effects }.
transgalactica-when-planet_action = Each time you use an action planet: { $effects }.
transgalactica-when-technology_marked = For each technology that you mark later: { $effects }.
transgalactica-when-mission_taken = For each mission that you take: { $effects }.
transgalactica-when-senate_seat = For each senate seat that you take: { $effects }.
transgalactica-when-trade_or_military_symbol = Each time you complete a commercial or war mission: { $effects }.
transgalactica-when-any_military_step_from_card_or_planet = When a card or a planet gives anyone a military step: { $effects }.
transgalactica-per-round =
    { $times ->
        [1] Once
       *[other] { $times } times
    } a round

## Changed rules

transgalactica-rule-extra_move =
    When you explore, your move has { $amount } more { $amount ->
        [one] step
       *[other] steps
    }, for no energy.
transgalactica-rule-mission_limit = Your log holds { $amount } missions.
transgalactica-rule-mission_reach =
    Missions open to you { $amount } politics { $amount ->
        [one] level
       *[other] levels
    } earlier.
transgalactica-rule-discount =
    Pay { $cost } less for { $applies ->
        [mission] each mission
       *[other] the trade action
    }.
transgalactica-rule-military_scoring =
    In military scoring, a lead pays you { $amount } VP a level{ $safe ->
        [yes] , and coming last costs you nothing
       *[no] {""}
    }.
transgalactica-rule-wormhole_alternative =
    You may pay { $cost } for a wormhole, in place of the alien.{ $effects ->
        [none] {""}
       *[other] {" "}If you do, { $effects }.
    }
transgalactica-rule-wormhole_anywhere = You can enter a wormhole from any planet.
transgalactica-rule-overfill_action_planets = You can build on an action planet whose spaces are all taken.
transgalactica-rule-use_rival_action_planet = { transgalactica-per-round }, you may send a worker to an action planet where only rivals have outposts.
transgalactica-rule-level_bonus = Your { $tracks } count as { $amount } higher, except for the tracks’ rewards and final scoring.
transgalactica-rule-use_occupied_actions = Your captains can take spaces that rivals have taken. Nobody follows them there.
transgalactica-rule-secondary_as_main = { transgalactica-per-round }, you may take the main action in place of a secondary one.
transgalactica-rule-own_planet = You have a planet of your own, off the map: { $planet }.
transgalactica-rule-bonus_token_reserve = You start with a reserve of bonus tokens: { $basic } basic and { $advanced } advanced. { transgalactica-per-round }, you may use one.
transgalactica-rule-refill_empty_stock = Before each income, gain { $amount } of each of these that you have run out of: { $items }.
transgalactica-rule-lieutenant = Your first crew member is a lieutenant, who can only follow, but takes the main action.
transgalactica-rule-private_omni_space = { transgalactica-per-round }, a worker on your own omni space takes any action with no fee: main for a captain, secondary for crew. Nobody follows.
transgalactica-rule-second_ship = You have two ships, which share your steps. Each exploration gives you one more step, for no energy, or one more outpost.

## What is required (`count` of it), and what is scored (each one)

transgalactica-need-level = { transgalactica-of-track } { $count }
transgalactica-need-outposts =
    { $count ->
        [one] an outpost
       *[other] { $count } outposts
    }{ $planets ->
        [no] {""}
       *[yes] {" "}on { $count ->
            [one] { transgalactica-a-planet }
           *[other] { transgalactica-some-planets }
        }
    }
transgalactica-need-distinct_colours = outposts on { $count } planets of different colours
transgalactica-need-same_colour = outposts on { $count } planets of one colour
transgalactica-need-pirates =
    { $count } beaten { $count ->
        [one] band
       *[other] bands
    } of pirates
transgalactica-need-technologies =
    { $count } { $count ->
        [one] technology
       *[other] technologies
    }
transgalactica-need-missions =
    { $count } completed { $type ->
        [none] {""}
       *[other] { $type }{" "}
    }{ $count ->
        [one] mission
       *[other] missions
    }
transgalactica-need-distinct_mission_types = completed missions of { $count } different types
transgalactica-need-resources =
    { $count } { $count ->
        [one] resource
       *[other] resources
    }
transgalactica-need-markers_on_own_technologies = { $count } of anyone’s markers on your technologies
transgalactica-each-level = { transgalactica-of-track } level
transgalactica-each-outposts =
    outpost{ $planets ->
        [no] {""}
       *[yes] {" "}on { transgalactica-a-planet }
    }
transgalactica-each-distinct_colours = different colour among your planets
transgalactica-each-same_colour = planet of your commonest colour
transgalactica-each-pirates = band of pirates that you beat
transgalactica-each-technologies = technology
transgalactica-each-missions =
    completed { $type ->
        [none] {""}
       *[other] { $type }{" "}
    }mission
transgalactica-each-distinct_mission_types = type of mission that you completed
transgalactica-each-resources = resource left
transgalactica-each-markers_on_own_technologies = marker, yours or a rival’s, on your technologies
transgalactica-each-goal_items = thing that your goal pays for
transgalactica-a-planet =
    { $colour ->
        [none] { $type ->
            [action] an action{" "}
            [none] a{" "}
           *[other] a { $type }{" "}
        }
       *[other] a { $colour } { $type ->
            [none] {""}
           *[other] { $type }{" "}
        }
    }planet{ transgalactica-with-trade }
transgalactica-some-planets =
    { $colour ->
        [none] {""}
       *[other] { $colour }{" "}
    }{ $type ->
        [none] {""}
       *[other] { $type }{" "}
    }planets{ transgalactica-with-trade }
transgalactica-with-trade =
    { $trade ->
        [no] {""}
       *[yes] {" "}with a trade requirement
    }
transgalactica-score-line =
    { $vp } VP for each { $each }{ $most ->
        [none] {""}
       *[other] {" "}(at most { $most } VP)
    }

## Kinds of component

transgalactica-kind-planet =
    { $type ->
        [centre] central planet
       *[other] { $colours } { $type ->
            [action] { $base ->
                [yes] base action
               *[no] action
            }
            [mining] mining
            [wild] wild
           *[special] special
        } planet
    }
transgalactica-kind-pirate = Pirates
transgalactica-kind-token =
    { $advanced ->
        [yes] Advanced
       *[no] Basic
    } bonus token
transgalactica-kind-mining = Mining token
transgalactica-kind-fleet = Fleet income token
transgalactica-kind-wealth = Wealth card
transgalactica-kind-mission = Level { $level } { $types } mission
transgalactica-kind-technology = Level { $level } technology
transgalactica-kind-decree = Galactic decree
transgalactica-kind-office = Senate office
transgalactica-kind-goal = Secret goal
transgalactica-kind-ability = Ability
transgalactica-kind-action = Action
transgalactica-kind-track = Track
transgalactica-kind-board = Board
transgalactica-kind-phase = Phase
transgalactica-name-mission = Mission { $number }
transgalactica-name-pirate = Pirates of strength { $strength }
transgalactica-name-track = { transgalactica-of-track } track

## Lines of help

transgalactica-help-planet =
    { $type ->
        [action] Send a worker here, once a round for the whole table
        [wild] On building, and as income
        [special] With each mining action
       *[mining] On building, and with each mining action
    }: { $effects }.
transgalactica-help-wild = Building here takes an unused crew member for good.
transgalactica-help-centre = Everyone’s ship and first outpost start here.
transgalactica-help-slots =
    Outpost spaces: { $count }.{ $levels ->
        [none] {""}
       *[other] {" "}Trade needed: { $levels }.
    }
transgalactica-help-yields = In production it yields { $amounts }.
transgalactica-help-gray = It adds a step to your exploration moves.
transgalactica-help-pirate = Nobody can build here until they are beaten. That takes military { $strength }, and a ship that stays or ends here in an exploration action.
transgalactica-help-pirate-reward = They pay { $vp } VP at once, and again as income if your politics opens their slot.
transgalactica-help-token = Once, in your turn: { $effects }.
transgalactica-help-mining = With each mining action, if your politics opens its slot: { $effects }.
transgalactica-help-fleet = When it is unlocked, and as income if your politics opens its slot: { $effects }.
transgalactica-help-wealth = At the start: { $effects }.
transgalactica-help-office = For either seat: { $effects }.
transgalactica-help-cost = Pay { $cost }.
transgalactica-help-requires = Requires: { $needs }.
transgalactica-help-reward = Reward: { $effects }.
transgalactica-help-decree = Meet it, and send an unused crew member to the senate for good. The first to do so picks the office.
transgalactica-help-end = At the end: { $lines }.
transgalactica-help-goal = Of your two goals, only the one that pays more is scored.
transgalactica-help-out-of-play = It is out of play.
transgalactica-help-space = Level { $level }: { $parts }.
transgalactica-help-space-needs = needs technology { $need }
transgalactica-help-space-holds =
    { $holds ->
        [fleet_token] unlocks a fleet token
       *[other] gives a development marker
    }
transgalactica-help-space-tokens =
    { $kind ->
        [basic] a basic
       *[other] an advanced
    } token while any is left{ $effects ->
        [none] {""}
       *[other] , and otherwise { $effects }
    }
transgalactica-help-space-income = as income, { $effects }
transgalactica-help-cards = Level { $level } cards open at { $levels }.
transgalactica-help-outpost = Outpost { $number }: { $parts }.
transgalactica-help-berth = Space { $number }, while empty: { $effects }.
transgalactica-help-third-captain = With no third captain: { $effects }.
transgalactica-help-slots-open =
    { $what ->
        [mining] The mining
        [pirates] The pirate
       *[fleet] The fleet
    } slots open at politics { $levels }.
transgalactica-help-main = Main: { $text }
transgalactica-help-secondary = Secondary: { $text }

transgalactica-stand-in-wholly = A stand-in: the rulebook does not show the printed one.
transgalactica-stand-in-partly = From the rulebook, but this is guessed: { $fields }.
transgalactica-field-slots = the number of outpost spaces
transgalactica-field-colours = the colours
transgalactica-field-effects = a detail of the reward
transgalactica-field-number = the number
transgalactica-field-level = the level
transgalactica-field-group = the deck
transgalactica-field-powers = a detail of the power
transgalactica-field-count = the number of copies
transgalactica-field-rewards = the rewards
transgalactica-field-cost = the cost
transgalactica-field-requires = the requirements

## The actions, after "Main:" and "Secondary:"

transgalactica-action-omni-main = pay 1 credit or 1 alien, and take any other main action, even one whose space is taken.
transgalactica-action-omni-secondary = pay 1 credit or 1 alien, and take any other secondary action.
transgalactica-action-exploration-main = move, and build an outpost before or after. A move is 1 step, and 1 more for each of your gray planets, paid in energy.
transgalactica-action-exploration-secondary = either move or build.
transgalactica-action-mining-main = take the face-up mining token, then the rewards of your tokens and mining planets.
transgalactica-action-mining-secondary = take the rewards of your mining tokens and mining planets.
transgalactica-action-trade-main = pay 2 ore, or 1 ore and 1 alien, for a trade step.
transgalactica-action-trade-secondary = pay 2 ore and 1 alien for a trade step.
transgalactica-action-technology-main = advance 2, or advance 1 and mark a technology.
transgalactica-action-technology-secondary = advance 1, or mark a technology.
transgalactica-action-military-main = pay 2 energy, or 1 energy and 1 credit, for a military step that your technology allows.
transgalactica-action-military-secondary = pay 2 energy and 1 credit for a military step that your technology allows.
transgalactica-action-production-main = advance 1, then collect a resource from as many outposts as your production level.
transgalactica-action-production-secondary = advance 1, or collect.
transgalactica-action-politics-main = advance 2, or advance 1 and take a mission.
transgalactica-action-politics-secondary = advance 1, or take a mission.

## The tracks and the boards

transgalactica-track-technology-help = It opens technology cards, and the steps of the military track.
transgalactica-track-military-help = It beats pirates. After each round the leaders gain their lead over the next level in VP, and the last lose what they lag by.
transgalactica-track-production-help = Its level is the number of outposts that you collect from.
transgalactica-track-politics-help = It opens missions, and the mining and income slots of your panel.
transgalactica-track-trade-help = It opens outpost spaces, and gives development markers and fleet tokens.
transgalactica-board-outposts = Outposts
transgalactica-board-outposts-help = They are built in this order, one to a planet.
transgalactica-board-crew = Crew spaces
transgalactica-board-crew-help = Empty spaces pay income, so a larger crew earns less. Crew beyond the spaces go back to the pods after the round.
transgalactica-board-mining = Mining track
transgalactica-board-mining-help = Mining tokens fill it in order, and those in open slots pay with each mining action.
transgalactica-board-income = Income track
transgalactica-board-income-help = Beaten pirates and unlocked fleet tokens go here, and those in open slots pay each round.
transgalactica-board-rounds = Round track
transgalactica-board-rounds-help = From round 2, the first player takes the round’s bonus token.
transgalactica-board-priority = Priority track
transgalactica-board-priority-help = Those with fewer outposts play first. After each round, from last to first, whoever has built goes behind the others with as many.
transgalactica-board-senate = Galactic Senate
transgalactica-board-senate-help = An office takes one decree and two players, who earn the same. The first also gets 1 credit when the second sits down.
transgalactica-board-map = Galaxy map
transgalactica-board-map-help = Each route costs the energy shown. Ships do not block, and pirates block only building.
transgalactica-board-wormhole = Wormhole
transgalactica-board-wormhole-help = When exploring, pay 1 alien and one step to go from one wormhole to any other.
transgalactica-phase-income = Income
transgalactica-phase-income-help = Each round begins with the income of your tracks, income track, outposts, empty crew spaces and wild planets.
