### The pieces of the sentences in events.ftl and prompts.ftl.
###
### The terminal (words/wording.py) and the browser (telling/wording.ts) turn the same arguments into words:
### - `seat` gives $name and $you; `other` or `former` gives $other and $me, which says that it is the reader;
### - components, places and units are named, and `x_id` keeps the id of a component `x`;
### - a list is joined, is "none" when empty, and has its length in `number_of_x`;
### - $ground says that `area` is a planet; $by names the component that is a `reason` or a `purpose`;
### - a promissory note may carry its owner, as in `ceasefire:2`; $remarked says that a `remark` is not empty;
### - `you` and `me` are "none" where there is no such player;
### - an `outcome` has its kind in $side; a `change` gives $count and $gain.

ti4-told-title = { $title }
ti4-told-note =
    { $me ->
        [yes] your
       *[no] { $other }'s
    } { $title }
ti4-told-and = { $first } and { $last }
ti4-told-other =
    { $me ->
        [yes] you
       *[no] { $other }
    }
ti4-told-to-other =
    { $me ->
        [yes] you
       *[no] { $other }
    }

## Places

ti4-told-system =
    { $feature ->
        [planets]
            { $planets }{ $numbered ->
                [yes] { " " }({ $tile })
               *[no] { "" }
            }
       *[other]
            { $feature ->
                [asteroid_field] the asteroid field
                [supernova] the supernova
                [nebula] the nebula
                [gravity_rift] the gravity rift
                [alpha] the alpha wormhole
                [beta] the beta wormhole
                [delta] the delta wormhole
               *[none] the empty system
            } ({ $tile })
    }
ti4-told-at =
    { $ground ->
        [yes] on
       *[no] at
    } { $area }
ti4-told-from = from { $area }

## Amounts

ti4-told-tokens =
    { $count ->
        [one] a command token
       *[other] { $count } command tokens
    }
ti4-told-pool = { $pool }
ti4-told-in-pool = { $count } { $pool }
ti4-told-trade_goods =
    { $count } trade { $count ->
        [one] good
       *[other] goods
    }
ti4-told-paid-goods =
    { $trade_goods } trade { $trade_goods ->
        [one] good
       *[other] goods
    }
ti4-told-commodities =
    { $count } { $count ->
        [one] commodity
       *[other] commodities
    }
ti4-told-action_cards =
    { $count ->
        [one] an action card
       *[other] { $count } action cards
    }
ti4-told-cards = { ti4-told-action_cards }
ti4-told-notes = a promissory note
ti4-told-hits =
    { $hits ->
        [0] no hits
        [one] 1 hit
       *[other] { $hits } hits
    }
ti4-told-scores =
    { $you ->
        [yes] You score
       *[no] { $name } scores
    } { ti4-told-hits }
ti4-told-price =
    { $price } { $currency ->
        [resources]
            { $price ->
                [one] resource
               *[other] resources
            }
       *[influence] influence
    }

## Units

ti4-told-flagship = the flagship
ti4-told-war_sun =
    { $count ->
        [one] a war sun
       *[other] { $count } war suns
    }
ti4-told-dreadnought =
    { $count ->
        [one] a dreadnought
       *[other] { $count } dreadnoughts
    }
ti4-told-carrier =
    { $count ->
        [one] a carrier
       *[other] { $count } carriers
    }
ti4-told-cruiser =
    { $count ->
        [one] a cruiser
       *[other] { $count } cruisers
    }
ti4-told-destroyer =
    { $count ->
        [one] a destroyer
       *[other] { $count } destroyers
    }
ti4-told-fighter =
    { $count ->
        [one] a fighter
       *[other] { $count } fighters
    }
ti4-told-infantry = { $count } infantry
ti4-told-pds =
    { $count ->
        [one] a
       *[other] { $count }
    } PDS
ti4-told-space_dock =
    { $count ->
        [one] a space dock
       *[other] { $count } space docks
    }
ti4-told-damaged = { $units } (damaged)

## Votes and deals

ti4-told-for = For
ti4-told-against = Against
ti4-told-vote =
    { $side ->
        [for] in favour
        [against] against
       *[other] for { $outcome }
    }
ti4-told-promise =
    a promise to { $promise ->
        [hold_fire] hold fire
        [hold_bombardment] not bombard
        [abstain] abstain
       *[vote] cast every vote { ti4-told-vote }
    }
ti4-told-wanted =
    { $asks ->
        [none] { ti4-told-promise }
       *[other]
            { $asks }{ $promise ->
                [none] { "" }
               *[other] { " " }and { ti4-told-promise }
            }
    }
ti4-told-terms =
    { $gives } { $asks ->
        [none]
            { $promise ->
                [none] as a gift
               *[other] for { ti4-told-wanted }
            }
       *[other] for { ti4-told-wanted }
    }
ti4-told-remark =
    { $remarked ->
        [yes] { " " }A promise for later, which binds nobody: “{ $remark }”
       *[no] { "" }
    }
