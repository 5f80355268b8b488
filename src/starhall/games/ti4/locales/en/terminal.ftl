### Twilight Imperium in the terminal.

ti4-unknown-name =
    Nothing is called { $name }.{ $likely ->
        [none] { "" }
       *[other] { " " }Did you mean { $likely }?
    }

## The table

ti4-text-legend = 2:Jord is player 2's planet, 2▲5 is their 5 ships, and • is your command token. A planet's 4/2 is resources/influence, and [brackets] mean exhausted. ? 18 shows all that is in system 18.
ti4-text-state =
    { $round ->
        [0] Setting up
       *[other] Round { $round }
    }. { $points } points win.{ $custodians ->
        [yes] { " " }The custodians guard Mecatol Rex.
       *[no] { "" }
    }
ti4-text-anomaly =
    { $anomaly ->
        [asteroid_field] asteroids
        [supernova] supernova
        [nebula] nebula
       *[gravity_rift] rift
    }
ti4-text-empty = Empty space.
ti4-text-home = home { $number }
ti4-text-own-notes = Your own promissory notes: { $notes }.
ti4-text-objectives = Public objectives
ti4-text-laws = Laws
ti4-text-hand = Your hand
ti4-text-player =
    { $points } VP{ $speaker ->
        [yes] , speaker
       *[no] { "" }
    }{ $first ->
        [yes] , initiative 0
       *[no] { "" }
    }{ $state ->
        [passed] , passed
        [eliminated] , eliminated
       *[none] { "" }
    } · trade goods { $trade_goods } · commodities { $commodities }/{ $most } · action cards { $cards } · secrets { $secrets }{ $notes ->
        [0] { "" }
       *[other] { " " }· notes { $notes }
    }
ti4-text-row-strategy = Strategy
ti4-text-row-tokens = Tokens
ti4-text-row-planets = Planets
ti4-text-row-technologies = Technology
ti4-text-row-scored = Secrets scored
ti4-text-row-known = Known cards
ti4-text-row-notes = Notes in play
ti4-text-row-system = System { $tile }
ti4-text-pools =
    tactic { $tactic }, fleet { $fleet }, strategy { $strategy }{ $board ->
        [none] { "" }
       *[other] ; on the board: { $board }
    }
ti4-text-ready = (ready: { $resources }/{ $influence })
ti4-text-points = Points
ti4-text-sources = From

## Components

ti4-text-part =
    { $part ->
        [timing] { $text }.
        [primary] Primary: { $text }
        [secondary] Secondary: { $text }
        [for] For: { $text }
        [against] Against: { $text }
       *[help] { $text }
    }
ti4-text-initiative = Initiative { $number }.
ti4-text-objective =
    { $deck ->
        [stage_1] Stage I
        [stage_2] Stage II
       *[secret] Secret
    }, { $points } VP.
ti4-text-requires = Prerequisites: { $needs }.
ti4-text-color = { $color }
ti4-text-prerequisite = { $count } { ti4-text-color }
ti4-text-values = { $resources }/{ $influence }
ti4-text-specialty = { ti4-text-color } specialty
ti4-text-cost =
    Cost { $cost }{ $batch ->
        [1] { "" }
       *[other] { " " }for { $batch }
    }
ti4-text-combat = Combat
ti4-text-rolls =
    { $name } { $hit }{ $dice ->
        [1] { "" }
       *[other] { " " }(×{ $dice })
    }
ti4-text-move = Move { $move }
ti4-text-capacity = Capacity { $capacity }
ti4-text-production =
    Production { $value }{ $adds ->
        [yes] { " " }+ resources
       *[no] { "" }
    }

## Beside an option

ti4-text-now = now { $count }
ti4-text-left = { $count } left
ti4-text-pick =
    Initiative { $number }{ $count ->
        [0] { "" }
       *[other] , with { ti4-told-trade_goods }
    }. { $text }
ti4-text-rival = { $faction }, { $points } VP, trade goods { $trade_goods }, commodities { $commodities }
ti4-text-in-range = In range: { $ships }
ti4-text-route =
    { $path }{ $rifts ->
        [0] { "" }
        [one] , with a roll for the gravity rift
       *[other] , with { $rifts } rolls for the gravity rift
    }{ $boosted ->
        [yes] , using the bonus that only one ship gets
       *[no] { "" }
    }
ti4-text-die =
    { $unit }: { $result }, needing { $hit }, { $hits ->
        [yes] a hit
       *[no] a miss
    }
ti4-text-votes =
    ({ $count } { $count ->
        [one] vote
       *[other] votes
    } so far)
ti4-text-basket = { $units }, at a cost of { $cost }

ti4-chart-by-faction = By faction
