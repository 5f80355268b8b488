### What Twilight Imperium asks, a sentence a kind of prompt. phrases.ftl describes the arguments.

## The settings of a new table

ti4-option-points = Points to win
ti4-option-points-help = A game to 14 lasts a few rounds longer.
ti4-option-errata = Official errata
ti4-option-errata-help = Diplomacy and some other cards and abilities work as corrected, not as first printed.
ti4-setup-faction-count =
    Name one faction for each player: there are { $players } players, and { $given } { $given ->
        [one] faction is
       *[other] factions are
    } named.
ti4-setup-unknown-faction = There is no faction { $faction } in this game. Choose from: { $known }.
ti4-setup-faction-twice = The faction { $faction } is named more than once. Each player needs a different one.

## Turns and strategy cards

ti4-prompt-faction = Choose your faction.
ti4-prompt-lay_tile =
    Lay a tile in the ring that is being built.{ $forced ->
        [yes] { " " }You have no choice but to put it beside its like.
       *[no] { "" }
    }
ti4-prompt-deploy = Choose a home planet for { $unit }.
ti4-prompt-strategy_card = Pick a strategy card.
ti4-prompt-action =
    { $further ->
        [yes] You may take another action.
       *[no] Your turn: choose an action.
    }
ti4-prompt-follow =
    Follow { $card } { $cost ->
        [0] for free
       *[other] for a strategy token
    }?
ti4-prompt-buy_tokens =
    { $free ->
        [0] { "" }
       *[other] You gain { $free } command tokens.{ " " }
    }How many { $free ->
        [0] command tokens
       *[other] more
    } do you buy, at { $price } influence each?
ti4-prompt-gain_token =
    Choose a pool for { $left ->
        [one] your new command token
       *[other] each of { $left } new command tokens
    }.
ti4-prompt-give_up_token = Choose the pool that gives up a command token.
ti4-prompt-redistribute =
    You have { $left } command { $left ->
        [one] token
       *[other] tokens
    } to share out. How many go to the { $pool } pool?{ $pool ->
        [fleet] { " " }The rest go to the strategy pool.
       *[other] { "" }
    }
ti4-prompt-diplomacy = Choose a system to protect: every rival places a command token there.
ti4-prompt-ready =
    Ready { $left ->
        [one] a planet
       *[other] up to { $left } planets
    }.
ti4-prompt-speaker = Choose the new speaker.
ti4-prompt-return_agenda = Put an agenda on the top or the bottom of the deck. The last one put on top comes up first.
ti4-prompt-construct =
    { $token ->
        [yes] Choose a structure and its planet, or just a system. Your command token goes there.
       *[no] Choose a structure and its planet.
    }
ti4-prompt-name_traders = Choose who may replenish commodities for free.
ti4-prompt-recall_token = Choose a command token to take back from the board.
ti4-prompt-home_dock = Choose the space dock that produces.
ti4-prompt-research =
    { $tokens ->
        [0] Research a technology
       *[other] You cannot research, but may take { $tokens } command tokens
    } { $price ->
        [0] for free
       *[other] for { $price } resources
    }.
ti4-prompt-specialty =
    Exhaust { $left ->
        [one] a card
       *[other] { $left } cards
    } for the prerequisites that { $technology } still lacks.
ti4-prompt-pay =
    Pay { ti4-told-price } { $purpose ->
        [production] for the units
        [research] for the technology
        [command_tokens] for the command tokens
        [custodians] to the custodians
        [objective] for the objective
        [prerequisites] to skip the prerequisites
       *[other] for { $by }
    }{ $paid ->
        [0] { "" }
       *[other] { " " }({ $paid } paid so far)
    }.

## The tactical action

ti4-prompt-move =
    { $following ->
        [yes] More ships may follow to { $system }, through your flagship's wormhole.
       *[no] Move ships to { $system }.
    } After each ship, load what it carries.
ti4-prompt-space_cannon =
    Fire your space cannon { ti4-told-at }, with { $dice } { $dice ->
        [one] die
       *[other] dice
    }?
ti4-prompt-announce_retreat = Round { $round } of the combat at { $system }. Announce a retreat? You could go to: { $destinations }.
ti4-prompt-retreat = Choose where to retreat.
ti4-prompt-evacuate = Load what retreats with your ships to { $destination }. There is room for { $left } more.
ti4-prompt-dice =
    { $source }: choose the dice to change{ $most ->
        [none] { "" }
       *[other] , { $most } at most
    }.
ti4-prompt-sustain =
    You take { ti4-told-hits } { ti4-told-at }. Sustain damage to cancel { $absorbs ->
        [one] one
       *[other] { $absorbs }
    }?
ti4-prompt-lose =
    { $reason ->
        [hits] Assign the hits: choose { ti4-told-left-units } to lose
        [hits_on_large_ships] These hits pass your fighters by: choose { ti4-told-left-units } to lose
        [fleet_pool] Your fleet pool is too small: choose { ti4-told-left-units } to remove
        [capacity] You lack capacity: choose { ti4-told-left-units } to remove
       *[other] { $by }: choose { ti4-told-left-units } to lose
    }{ $area ->
        [none] { "" }
       *[other] { " " }{ ti4-told-at }
    }.
ti4-told-left-units =
    { $left ->
        [one] a unit
       *[other] { $left } units
    }
ti4-prompt-bombard = Choose the planet to bombard with { $unit }.
ti4-prompt-extra_die = Choose the planet that gets the extra bombardment die.
ti4-prompt-custodians =
    { $price ->
        [0] Remove the custodians for free
       *[other] Pay { $price } influence to remove the custodians
    }, land on Mecatol Rex and gain a victory point?
ti4-prompt-land =
    { $left ->
        [0] Nobody is left aboard. Confirm the landing.
       *[other] Land ground forces at { $system }. You have { ti4-told-left-aboard } aboard.
    }
ti4-told-left-aboard = { $left }
ti4-prompt-next_planet =
    Choose the planet { $step ->
        [space_cannon] whose space cannon fires
       *[other] to fight on
    } next.
ti4-prompt-produce =
    Produce { $limit ->
        [none] units
       *[other]
            { $limit ->
                [one] one unit
               *[other] up to { $limit } units
            }
    } at { $system }. You have { $budget } { $budget ->
        [one] resource
       *[other] resources
    }{ $discount ->
        [0] { "" }
       *[other] { " " }and a discount of { $discount }
    }{ $cost_cap ->
        [none] { "" }
       *[other] , and may build for { $cost_cap } at most
    }.{ $blockaded ->
        [yes] { " " }A blockade rules out ships.
       *[no] { "" }
    }{ $ground_limit ->
        [none] { "" }
        [0] { " " }No infantry can be produced here.
       *[other] { " " }At most { $ground_limit } can be infantry.
    }
ti4-prompt-lift = You have no miniature left to place { $unit } { ti4-told-at }. Take one from the board?
ti4-prompt-abandon = You have too few miniatures for so many places ({ $piece }). Choose one to abandon.

## Cards, objectives and the council

ti4-prompt-discard =
    Discard { $left ->
        [one] an action card
       *[other] { $left } action cards
    }{ $reason ->
        [draw] , as you drew an extra one
        [hand_limit] , down to your hand limit
        [objective] { " " }for the objective
       *[other]
            { $by ->
                [none] { "" }
               *[other] { " " }for { $by }
            }
    }.
ti4-prompt-return_secret = Choose the secret objective to give up.
ti4-prompt-score =
    You may score { $public ->
        [yes]
            a public objective{ $secret ->
                [yes] { " " }and a secret one
               *[no] { "" }
            }
       *[no] a secret objective
    }.
ti4-prompt-spend_tokens = Spend { $total } command tokens. How many come from the tactic pool? The rest come from the strategy pool.
ti4-prompt-vote =
    Vote on { $agenda }. You have { $votes } { $votes ->
        [one] vote
       *[other] votes
    }.
ti4-prompt-cast_votes =
    Exhaust planets to vote { ti4-told-vote }. So far: { $votes } { $votes ->
        [one] vote
       *[other] votes
    }.
ti4-prompt-break_tie = The vote on { $agenda } is tied. As the speaker, you decide.
ti4-prompt-offer = { $name } makes you an offer.
ti4-prompt-react = { $moment } Do you respond?
ti4-prompt-target =
    { $source }: choose { $what ->
        [planet] a planet
        [system] a system
        [player] a player
        [unit] a unit
        [law] a law
        [amount] how many
        [outcome] the outcome that you predict
        [strategy_card] a strategy card
       *[other] how to go on
    }.

## The $moment of a reaction, by window

ti4-moment-start_strategy_phase = The strategy phase begins.
ti4-moment-when_strategy_card_chosen =
    { $you ->
        [yes] You pick
       *[no] { $name } picks
    } { $subject }.
ti4-moment-end_strategy_phase = The strategy phase is ending.
ti4-moment-start_turn =
    { $you ->
        [yes] Your turn
       *[no] The turn of { $name }
    } begins.
ti4-moment-after_strategy_ability =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } used { $subject }.
ti4-moment-after_action =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } finished an action.
ti4-moment-after_tactical_action =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } finished a tactical action { ti4-told-at }.
ti4-moment-when_activation =
    { $you ->
        [yes] You activate
       *[no] { $name } activates
    } { $area }.
ti4-moment-after_activation =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } activated { $area }, and ships are about to move.
ti4-moment-after_ships_move =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } moved ships to { $area }.
ti4-moment-before_space_cannon =
    { $you ->
        [yes] You are
       *[no] { $name } is
    } about to fire space cannon on { ti4-told-other } { ti4-told-at }.
ti4-moment-before_assign_space_cannon_hits =
    { $you ->
        [yes] You are
       *[no] { $name } is
    } about to take { $count } { $count ->
        [one] hit
       *[other] hits
    } from space cannon { ti4-told-at }.
ti4-moment-start_space_combat = A space combat begins { ti4-told-at }.
ti4-moment-start_space_round = Round { $count } of the space combat begins { ti4-told-at }.
ti4-moment-after_retreat_announced =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } announced a retreat { ti4-told-from }.
ti4-moment-after_space_roll =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } rolled in the space combat.
ti4-moment-after_combat_rolls = Both sides have rolled { ti4-told-at }.
ti4-moment-before_assign_space_hits =
    { $you ->
        [yes] You are
       *[no] { $name } is
    } about to take { $count } { $count ->
        [one] hit
       *[other] hits
    } { ti4-told-at }.
ti4-moment-after_sustain_damage =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } sustained damage on { $unit }.
ti4-moment-after_assign_hits = The hits { ti4-told-at } have been assigned.
ti4-moment-after_unit_destroyed =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } lost { $unit } { ti4-told-at }.
ti4-moment-end_space_round = A round of the space combat is ending { ti4-told-at }.
ti4-moment-after_space_round = A round of the space combat is over { ti4-told-at }.
ti4-moment-when_combat_won =
    { $you ->
        [yes] You win
       *[no] { $name } wins
    } the combat { ti4-told-at }.
ti4-moment-after_space_combat = The space combat { ti4-told-at } is over.
ti4-moment-start_invasion =
    { $you ->
        [yes] You begin
       *[no] { $name } begins
    } an invasion { ti4-told-at }.
ti4-moment-after_commit =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } landed ground forces { ti4-told-at }.
ti4-moment-start_ground_combat = A ground combat begins { ti4-told-at }.
ti4-moment-start_ground_round = Round { $count } of the ground combat begins { ti4-told-at }.
ti4-moment-after_ground_roll =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } rolled in the ground combat.
ti4-moment-end_ground_round = A round of the ground combat is ending { ti4-told-at }.
ti4-moment-after_ground_combat = The ground combat { ti4-told-at } is over.
ti4-moment-when_gain_planet =
    { $you ->
        [yes] You are
       *[no] { $name } is
    } taking control of { $area }.
ti4-moment-after_gain_planet =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } taken control of { $area }.
ti4-moment-when_production =
    { $you ->
        [yes] You are
       *[no] { $name } is
    } about to produce { ti4-told-at }.
ti4-moment-after_production =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } produced units { ti4-told-at }.
ti4-moment-when_dock_placed =
    { $you ->
        [yes] You place
       *[no] { $name } places
    } a space dock { ti4-told-at }.
ti4-moment-after_research =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } researched { $subject }.
ti4-moment-when_action_card_played =
    { $you ->
        [yes] You play
       *[no] { $name } plays
    } { $subject }.
ti4-moment-after_replenish =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } replenished commodities.
ti4-moment-when_replenish =
    { $you ->
        [yes] You replenish
       *[no] { $name } replenishes
    } commodities.
ti4-moment-after_trade_goods_gained =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } gained trade goods.
ti4-moment-after_transaction =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } made a transaction with { ti4-told-other }.
ti4-moment-start_status_phase = The status phase begins.
ti4-moment-when_strategy_cards_returned = The strategy cards are about to be returned.
ti4-moment-end_status_phase = The status phase is ending.
ti4-moment-start_agenda_phase = The agenda phase begins.
ti4-moment-when_agenda_revealed = The agenda { $subject } is revealed.
ti4-moment-after_agenda_revealed = The agenda { $subject } is on the floor.
ti4-moment-before_vote = The vote on { $subject } is about to begin.
ti4-moment-after_own_vote =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } voted on { $subject }.
ti4-moment-after_speaker_vote = Everyone has voted on { $subject }.
ti4-moment-when_elected =
    { $subject }: the council elects { $you ->
        [yes] you
       *[no] { $name }
    }.
ti4-moment-after_agenda_outcome = The agenda { $subject } has been resolved.

## The questions of an ability, where `ti4-prompt-target` would not say enough

ti4-target-transit_diodes =
    { $source }: { $what ->
        [planet] choose the planet where it arrives
       *[other] choose a ground force to move, up to { $left } more
    }.
ti4-target-x89_bacterial_weapon = { $source }: choose the planet that loses all its infantry.
ti4-target-duranium_armor = { $source }: choose the unit to repair.
ti4-target-infantry_2 = { $source }: choose the home planet where your infantry return.
ti4-target-spec_ops_2 = { ti4-target-infantry_2 }
ti4-target-production_biomes = { $source }: choose who gains 2 trade goods.
ti4-target-quantum_datahub_node =
    { $source }: choose the strategy card to { $number ->
        [0] take
       *[other] give in return
    }.
ti4-target-exotrireme_2 =
    { $source }: choose { $number ->
        [0] your dreadnought to sacrifice
       *[other] an enemy ship to destroy
    }.
ti4-target-orbital_drop = { $source }: choose the planet that gets 2 infantry.
ti4-target-peace_accords = { $source }: choose the planet to take.
ti4-target-cripple_defenses = { $source }: choose the planet that loses all its PDS.
ti4-target-plague = { $source }: choose the planet whose infantry it strikes.
ti4-target-uprising = { $source }: choose the planet to exhaust, for its resources in trade goods.
ti4-target-tactical_bombardment = { $source }: choose the system where your rivals' planets are exhausted.
ti4-target-lucky_shot = { $source }: choose the ship to destroy.
ti4-target-reactor_meltdown = { $source }: choose the space dock to destroy.
ti4-target-insubordination = { $source }: choose who loses a token from their tactic pool.
ti4-target-signal_jamming =
    { $source }: { $number ->
        [0] choose who must place a command token
       *[other] choose the system where their token goes
    }.
ti4-target-spy = { $source }: choose who gives you a random action card.
ti4-target-mining_initiative = { $source }: choose the planet whose resources you gain in trade goods.
ti4-target-frontline_deployment = { $source }: choose the planet that gets 3 infantry.
ti4-target-ghost_ship = { $source }: choose the system that gets the destroyer.
ti4-target-war_effort = { $source }: choose the system that gets the cruiser.
ti4-target-unexpected_action = { $source }: choose the command token to take off the board.
ti4-target-minister_of_war = { $source }: choose the command token to take off the board.
ti4-target-repeal_law = { $source }: choose the law to discard.
ti4-target-construction_rider =
    { $source }: { $what ->
        [outcome] predict the outcome
       *[other] choose the planet that gets the space dock
    }.
ti4-target-diplomacy_rider =
    { $source }: { $what ->
        [outcome] predict the outcome
       *[other] choose the system where every rival places a command token
    }.
ti4-target-warfare_rider =
    { $source }: { $what ->
        [outcome] predict the outcome
       *[other] choose the system that gets the dreadnought
    }.
ti4-target-ancient_burial_sites = { $source }: choose whose cultural planets are exhausted.
ti4-target-assassinate_representative = { $source }: choose who cannot vote on this agenda.
ti4-target-bribery =
    { $source }: { $number ->
        [0] choose how many trade goods to spend, for a vote each
       *[other] choose the outcome that gets the votes
    }.
ti4-target-confusing_legal_text = { $source }: choose who is elected in your place.
ti4-target-parley = { $source }: choose the planet from which the invaders return to space.
ti4-target-reparations =
    { $source }: { $number ->
        [0] choose the invader's planet to exhaust
       *[other] choose your own planet to ready
    }.
ti4-target-in_the_silence_of_space = { $source }: choose the system whose ships may pass through other players' ships.
ti4-target-experimental_battlestation = { $source }: choose the space dock that fires.
ti4-target-skilled_retreat = { $source }: choose where your ships go.
ti4-target-anti_intellectual_revolution =
    { $source }: exhaust { $left ->
        [one] one more planet
       *[other] { $left } planets
    }.
ti4-target-colonial_redistribution =
    { $source }: { $number ->
        [0] choose who may settle the planet
       *[other] you may place 1 infantry on the planet, and so take it
    }.
ti4-target-committee_formation = { $source }: choose who is elected, with no vote.
ti4-target-imperial_arbiter = { ti4-target-quantum_datahub_node }
ti4-target-unstable_planet = { $source }: choose the hazardous planet that is exhausted and loses infantry.
ti4-target-mitosis = { $source }: choose the planet where 1 infantry grows.
ti4-target-bioplasmosis =
    { $source }: { $what ->
        [planet] choose the planet where it arrives
       *[other] choose an infantry to move
    }.
ti4-target-dimensional_splicer = { $source }: choose the ship that takes the hit.
ti4-target-wormhole_generator =
    { $source }: { $number ->
        [0] choose the wormhole token
       *[other] choose the system where it goes
    }.
ti4-target-pillage = { $source }: choose what to take.
ti4-target-star_forge =
    { $source }: { $number ->
        [0] choose the system with your war sun
       *[other] choose 1 destroyer or 2 fighters
    }.
ti4-target-foresight = { $source }: choose where your ships go.
ti4-target-technological_singularity =
    { $source }: { $what ->
        [assimilator] choose the assimilator that takes it
       *[other] choose the technology to copy
    }.
ti4-target-galactic_threat =
    { $source }: { $what ->
        [outcome] predict the outcome
       *[other]
            { $what ->
                [assimilator] choose the assimilator that takes it
               *[other] choose the technology to copy
            }
    }.
ti4-target-floating_factory_2 = { $source }: choose the planet where your space dock lands.
ti4-target-the_alastor = { $source }: choose the infantry that fight as ships. Those chosen last are lost first.
ti4-target-chaos_mapping = { $source }: choose the system where you produce one unit.
ti4-target-hegemonic_trade_policy = { $source }: choose the planet whose resources and influence are swapped.
ti4-target-devotion =
    { $source }: { $number ->
        [0] choose your ship to sacrifice
       *[other] choose the ship that takes the hit
    }.
ti4-target-impulse_core = { $source }: choose your ship to sacrifice.
ti4-target-yin_spinner = { $source }: choose the planet that gets 1 infantry.
ti4-target-mageon_implants =
    { $source }: { $what ->
        [card] choose the action card to take
       *[other] choose whose action cards you look at
    }.
ti4-target-raghs_call =
    { $source }: { $number ->
        [0] choose the planet that the Saar leave
       *[other] choose the planet that they move to
    }.
ti4-target-military_support = { $source }: choose the planet that gets 2 infantry.
ti4-target-creuss_iff = { ti4-target-wormhole_generator }
ti4-target-spy_net = { ti4-target-mageon_implants }
ti4-target-acquiescence = { ti4-target-quantum_datahub_node }
ti4-target-letani_warrior_2 = { ti4-target-infantry_2 }

## Options, by their verb. $kind is the prompt's, or "none" for a target named in an event.

ti4-choice-pass =
    { $kind ->
        [action] Pass for the rest of the round
        [follow] Do not follow
        [research] Research nothing
        [custodians] Leave the custodians
        [lift] Do without
        [score] Score nothing
        [react] Do not respond
        [target] Skip this
       *[other] Pass
    }
ti4-choice-done =
    { $kind ->
        [action] End the turn
        [sustain] Sustain no more
       *[other] Done
    }
ti4-choice-suggested = Put all the rest on { $suggested }
ti4-choice-place = { $area }
ti4-choice-faction = { $faction }
ti4-choice-lay = Position { $position }: { $system }
ti4-choice-pick = { $card }
ti4-choice-strategic = Strategic action: { $card }
ti4-choice-activate = Activate { $system }
ti4-choice-play = Play { $card }
ti4-choice-use = Use { $card }
ti4-choice-score = Score { $card }
ti4-choice-discard = { $card }
ti4-choice-objective = { $card }
ti4-choice-strategy_card = { $card }
ti4-choice-law = { $card }
ti4-choice-research = { $card }
ti4-choice-note = Play { $card }
ti4-choice-card = { $card }
ti4-choice-technology = { $card }
ti4-choice-assimilator = { $card }
ti4-choice-unit_type = { $piece }
ti4-choice-wormhole = the { $wormhole } wormhole
ti4-choice-loot = { ti4-told-item }
ti4-choice-tokens = Take the command tokens
ti4-choice-top = On top: { $card }
ti4-choice-bottom = At the bottom: { $card }
ti4-choice-follow = Follow
ti4-choice-planet = { $area }
ti4-choice-system = { $system }
ti4-choice-player = { $other }
ti4-choice-unit =
    { $unit } { $me ->
        [yes] of yours
       *[no] belonging to { $other }
    } { ti4-told-at }
ti4-choice-amount = { $amount }
ti4-choice-tactic =
    { $amount } { $kind ->
        [spend_tokens] from
       *[other] in
    } the tactic pool
ti4-choice-fleet = { $amount } in the fleet pool
ti4-choice-pool = the { $pool } pool
ti4-choice-outcome = { $outcome }
ti4-choice-vote = Vote { ti4-told-vote }
ti4-choice-abstain = Abstain
ti4-choice-ready = { $area }
ti4-choice-exhaust = Exhaust { $card }
ti4-choice-spend = Spend a trade good
ti4-choice-build = { $piece } { ti4-told-at }
ti4-choice-move = { $piece } from { $origin }
ti4-choice-stay =
    { $piece ->
        [none] Stay and fight
       *[other] { $piece }, already there, to load from the planets
    }
ti4-choice-load =
    Load { $unit } from { $ground ->
        [yes] { "" }
       *[no] space at{ " " }
    }{ $area }
ti4-choice-land = Land { $unit } on { $area }
ti4-choice-lift =
    { $piece ->
        [none] Remove the custodians
       *[other] Take { $unit } { ti4-told-from }
    }
ti4-choice-lose =
    { $piece }{ $area ->
        [none] { "" }
       *[other] { " " }{ ti4-told-at }
    }
ti4-choice-abandon =
    { $ground ->
        [yes] { "" }
       *[no] space at{ " " }
    }{ $area }
ti4-choice-sustain = Sustain damage on { $unit }
ti4-choice-retreat = Announce a retreat
ti4-choice-fire = Fire at { $other }
ti4-choice-hold =
    { $kind ->
        [bombard] Do not bombard
       *[other] Hold fire
    }
ti4-choice-die = Die { $die }
ti4-choice-draft = Start an offer to { $other }
ti4-choice-give = Add to what you give: { ti4-told-item }
ti4-choice-ask = Add to what you ask: { ti4-told-item }
ti4-told-item =
    { $item ->
        [trade_good] a trade good
        [commodity] a commodity
       *[card] { $card }
    }
ti4-choice-promise = Ask for { ti4-told-promise }
ti4-choice-offer = Send the offer
ti4-choice-accept = Accept the offer from { $other }
ti4-choice-decline = Decline the offer from { $other }
ti4-choice-withdraw = Withdraw your offer to { $other }
ti4-choice-remark = Add a promise for later, which binds nobody
ti4-choice-show_to = Show a hidden card to { $other }
ti4-choice-show = Show { $card }
