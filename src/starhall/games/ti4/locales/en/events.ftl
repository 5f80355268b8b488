### What happens in Twilight Imperium, a sentence an event. One that comes out empty has no line.
### phrases.ftl describes the arguments.

## The round

ti4-event-seated =
    { $you ->
        [yes] You play
       *[no] { $name } plays
    } { $faction }.
ti4-event-speaker =
    { $you ->
        [yes] You are
       *[no] { $name } is
    } now the speaker.
ti4-event-round = Round { $round } begins.
ti4-event-phase =
    { $phase ->
        [strategy] Strategy
        [action] Action
        [status] Status
       *[agenda] Agenda
    } phase
ti4-event-standings = Points after round { $round }: { $scores }.
ti4-event-turn = { "" }
ti4-event-window_closed = { "" }
ti4-event-passed =
    { $you ->
        [yes] You pass
       *[no] { $name } passes
    }.
ti4-event-turn_ended =
    { $you ->
        [yes] Your turn
       *[no] The turn of { $name }
    } ends at once.
ti4-event-declined =
    { $what ->
        [research]
            { $you ->
                [yes] You research
               *[no] { $name } researches
            } nothing.
        [custodians]
            { $you ->
                [yes] You leave
               *[no] { $name } leaves
            } the custodians in peace.
       *[other] { "" }
    }
ti4-event-chose =
    { $what ->
        [diplomacy]
            { $you ->
                [yes] You protect
               *[no] { $name } protects
            } { $area } with Diplomacy.
       *[other] { "" }
    }
ti4-event-tokens_removed = All command tokens leave the board.
ti4-event-all_readied = All planets are readied.
ti4-event-strategy_cards_returned = { "" }
ti4-event-eliminated =
    { $you ->
        [yes] You are
       *[no] { $name } is
    } eliminated.
ti4-event-game_over =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } the throne: { $ending ->
        [points] { ti4-ending-points }
        [objectives] { ti4-ending-objectives }
       *[round_limit] { ti4-ending-round_limit }
    }.
ti4-ending-points = the victory point track is complete
ti4-ending-objectives = no public objective is left to reveal
ti4-ending-round_limit = the round limit is reached

## Building the galaxy

ti4-event-dealt_tiles =
    { $you ->
        [yes] You are
       *[no] { $name } is
    } dealt { $blue } blue and { $red } red tiles.
ti4-event-drew_tile =
    { $you ->
        [yes] You draw
       *[no] { $name } draws
    } an extra red tile, as the speaker: { $system }.
ti4-event-laid_tile =
    { $you ->
        [yes] You lay
       *[no] { $name } lays
    } { $system } at position { $position }.

## Strategy cards

ti4-event-picked =
    { $you ->
        [yes] You pick
       *[no] { $name } picks
    } { $card }.
ti4-event-sweetened = A trade good goes on each card left: { $cards }.
ti4-event-swapped_strategy_cards =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } { $taken } from { ti4-told-other }, in exchange for { $given }.
ti4-event-strategic_action =
    { $you ->
        [yes] You play
       *[no] { $name } plays
    } the strategy card { $card }.
ti4-event-followed =
    { $you ->
        [yes] You follow
       *[no] { $name } follows
    } { $card }{ $named ->
        [yes] { " " }for free
       *[no] { "" }
    }.
ti4-event-declined_secondary = { "" }
ti4-event-constructing = { "" }
ti4-event-named_traders =
    { $seats ->
        [none]
            { $you ->
                [yes] You let
               *[no] { $name } lets
            } nobody replenish for free.
       *[other]
            { $you ->
                [yes] You let
               *[no] { $name } lets
            } { $seats } replenish for free.
    }
ti4-event-gained_technology =
    { $you ->
        [yes] You gain
       *[no] { $name } gains
    } the technology { $technology }.
ti4-event-lost_technology =
    { $you ->
        [yes] You give
       *[no] { $name } gives
    } up the copy of { $technology }.
ti4-event-forwent_research =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } command tokens instead of researching.
ti4-event-initiative_zero =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } initiative 0 this round.

## Command tokens

ti4-event-pool_changed =
    { $gain ->
        [yes]
            { $you ->
                [yes] You add
               *[no] { $name } adds
            } { ti4-told-tokens } to
       *[no]
            { $you ->
                [yes] You give
               *[no] { $name } gives
            } up { ti4-told-tokens } from
    } the { $pool } pool.
ti4-event-gained_tokens =
    { $you ->
        [yes] You gain
       *[no] { $name } gains
    } { ti4-told-tokens }: { $pools }.
ti4-event-redistributed =
    { $count ->
        [0]
            { $you ->
                [yes] You rearrange
               *[no] { $name } rearranges
            } the pools
       *[other]
            { $you ->
                [yes] You gain
               *[no] { $name } gains
            } { ti4-told-tokens } and now { $you ->
                [yes] have
               *[no] has
            }
    }: { $pools }.
ti4-event-token_placed =
    { $you ->
        [yes] You place
       *[no] { $name } places
    } a command token at { $system }.
ti4-event-token_returned =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } back a command token from { $system }.

## Planets and goods

ti4-event-paid =
    { $planets ->
        [none]
            { $you ->
                [yes] You spend
               *[no] { $name } spends
            } { ti4-told-paid-goods }
       *[other]
            { $you ->
                [yes] You exhaust
               *[no] { $name } exhausts
            } { $planets } for { $currency }{ $trade_goods ->
                [0] { "" }
               *[other]
                    , and { $you ->
                        [yes] add
                       *[no] adds
                    } { ti4-told-paid-goods }
            }
    }.
ti4-event-exhausted =
    { $you ->
        [yes] You exhaust
       *[no] { $name } exhausts
    } { $planets }.
ti4-event-readied =
    { $you ->
        [yes] You ready
       *[no] { $name } readies
    } { $planets }.
ti4-event-gained_trade_goods =
    { $you ->
        [yes] You gain
       *[no] { $name } gains
    } { ti4-told-trade_goods }.
ti4-event-lost_trade_goods =
    { $you ->
        [yes] You give
       *[no] { $name } gives
    } up { ti4-told-trade_goods }.
ti4-event-replenished =
    { $you ->
        [yes] You replenish
       *[no] { $name } replenishes
    } to { ti4-told-commodities }.
ti4-event-took_commodities =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } { ti4-told-commodities } from { ti4-told-other }.
ti4-event-gained_planet =
    { $me ->
        [none]
            { $you ->
                [yes] You take
               *[no] { $name } takes
            } control of { $planet }
       *[other]
            { $you ->
                [yes] You capture
               *[no] { $name } captures
            } { $planet } from { ti4-told-other }
    }.
ti4-event-lifted_custodians =
    { $you ->
        [yes] You remove
       *[no] { $name } removes
    } the custodians from Mecatol Rex. From now on the council meets every round.

## Units

ti4-event-activated =
    { $you ->
        [yes] You activate
       *[no] { $name } activates
    } { $system }.
ti4-event-moved =
    { $origin ->
        [none]
            { $you ->
                [yes] You load
               *[no] { $name } loads
            } { $cargo } at { $destination }
       *[other]
            { $you ->
                [yes] You move
               *[no] { $name } moves
            } { $ships } from { $origin }{ $via ->
                [none] { "" }
               *[other] { " " }through { $via }
            } to { $destination }{ $cargo ->
                [none] { "" }
               *[other] , carrying { $cargo }
            }
    }.
ti4-event-rift_roll =
    { $you ->
        [yes] You roll
       *[no] { $name } rolls
    } { $result } for { $unit } in the gravity rift: the ship { $survived ->
        [yes] gets through
       *[no] is lost
    }.
ti4-event-landed =
    { $you ->
        [yes] You land
       *[no] { $name } lands
    } { $units } on { $planet }.
ti4-event-sent_back =
    { $you ->
        [yes] You must take
       *[no] { $name } must take
    } { $units } back into space from { $planet }.
ti4-event-redeployed =
    { $you ->
        [yes] You move
       *[no] { $name } moves
    } { $units } from { $origin } to { $area }.
ti4-event-placed =
    { $you ->
        [yes] You place
       *[no] { $name } places
    } { $units } { ti4-told-at }.
ti4-event-produced =
    { $you ->
        [yes] You produce
       *[no] { $name } produces
    } { $units } { ti4-told-at }.
ti4-event-placed_wormhole =
    { $you ->
        [yes] You open
       *[no] { $name } opens
    } { $wormhole ->
        [alpha] an alpha
       *[beta] a beta
    } wormhole at { $system }.
ti4-event-repaired =
    { $you ->
        [yes] You repair
       *[no] { $name } repairs
    } { $units } { ti4-told-at }.
ti4-event-revived =
    { $planet ->
        [none]
            { $you ->
                [yes] You lose
               *[no] { $name } loses
            } { ti4-told-infantry } for good, with no home planet to return to
       *[other]
            { $you ->
                [yes] You revive
               *[no] { $name } revives
            } { ti4-told-infantry }
    }.
ti4-event-removed =
    { $reason ->
        [gravity_rift]
            { $you ->
                [yes] You lose
               *[no] { $name } loses
            } { $units } in the gravity rift
        [left_behind]
            { $you ->
                [yes] You leave
               *[no] { $name } leaves
            } { $units } behind { ti4-told-at }, to be lost
       *[other]
            { $you ->
                [yes] You remove
               *[no] { $name } removes
            } { $units } { ti4-told-from }{ $reason ->
                [fleet_pool] : the fleet pool is too small
                [capacity] : there is not enough capacity
                [planet_limit] : the planet cannot hold so many
                [plastic] : there are no miniatures left
                [assimilator] , as a copied technology is given up
                [lifted] , to use the miniature elsewhere
               *[other]
                    { $by ->
                        [none] { "" }
                       *[other] , because of { $by }
                    }
            }
    }.

## Combat

ti4-event-combat =
    { $ground ->
        [yes] Ground
       *[no] Space
    } combat { ti4-told-at }: { $you ->
        [yes] you attack
       *[no] { $name } attacks
    } { ti4-told-other }.
ti4-event-combat_round =
    { $round ->
        [1] { "" }
       *[other] Round { $round } of the combat.
    }
ti4-event-firing =
    { $you ->
        [yes] You turn
       *[no] { $name } turns
    } space cannon on { ti4-told-other } { ti4-told-at }.
ti4-event-held_fire =
    { $purpose ->
        [bombardment]
            { $you ->
                [yes] You do not
               *[no] { $name } does not
            } bombard
       *[other]
            { $you ->
                [yes] You hold
               *[no] { $name } holds
            } fire
    } { ti4-told-at }.
ti4-event-rolled =
    { $purpose ->
        [combat]
            { $you ->
                [yes] You score
               *[no] { $name } scores
            } { ti4-told-hits }
        [space_cannon]
            { $you ->
                [yes] You score
               *[no] { $name } scores
            } { ti4-told-hits } with space cannon
        [anti_fighter_barrage]
            { $you ->
                [yes] You score
               *[no] { $name } scores
            } { ti4-told-hits } with anti-fighter barrage
        [ambush] { ti4-told-scores } from ambush
        [bombardment]
            { $you ->
                [yes] You bombard
               *[no] { $name } bombards
            } { $area } and { $you ->
                [yes] score
               *[no] scores
            } { ti4-told-hits }
       *[other]
            { $you ->
                [yes] You roll
               *[no] { $name } rolls
            } for { $by }: { $hits ->
                [0] no success
                [one] 1 success
               *[other] { $hits } successes
            }
    } ({ $dice }).
ti4-event-changed_dice =
    { $you ->
        [yes] You change
       *[no] { $name } changes
    } dice with { $source } ({ $dice }), and now { $you ->
        [yes] have
       *[no] has
    } { ti4-told-hits }.
ti4-event-cancelled_hits =
    { $you ->
        [yes] You cancel
       *[no] { $name } cancels
    } { $count } { $count ->
        [one] hit
       *[other] hits
    }.
ti4-event-sustained =
    { $you ->
        [yes] You sustain
       *[no] { $name } sustains
    } damage on { $unit }, cancelling { $count } { $count ->
        [one] hit
       *[other] hits
    }.
ti4-event-destroyed =
    { $you ->
        [yes] You lose
       *[no] { $name } loses
    } { $units }{ $cause ->
        [combat] { "" }
        [anti_fighter_barrage] { " " }to the barrage
        [space_cannon] { " " }to space cannon
        [bombardment] { " " }to the bombardment
       *[other] { " " }{ ti4-told-at }
    }.
ti4-event-announced_retreat =
    { $you ->
        [yes] You announce
       *[no] { $name } announces
    } a retreat.
ti4-event-retreated =
    { $you ->
        [yes] You retreat
       *[no] { $name } retreats
    } to { $destination }.
ti4-event-enlisted =
    { $count ->
        [0] { "" }
       *[other]
            { $you ->
                [yes] You send
               *[no] { $name } sends
            } { ti4-told-infantry } into the space combat, to fight as ships.
    }
ti4-event-stalemate =
    Neither side can win { ti4-told-at }, so { $you ->
        [yes] you
       *[no] { $name }
    } must retreat or lose the fleet.
ti4-event-combat_over =
    { $you ->
        [none] The combat { ti4-told-at } ends in a draw
       *[other]
            { $you ->
                [yes] You win
               *[no] { $name } wins
            } the combat { ti4-told-at }
    }.

## Action cards and abilities

ti4-event-drew_action_cards =
    { $you ->
        [yes] You draw
       *[no] { $name } draws
    } { ti4-told-action_cards }{ $cards ->
        [none] { "" }
       *[other] : { $cards }
    }.
ti4-event-discarded =
    { $you ->
        [yes] You discard
       *[no] { $name } discards
    } { $cards }.
ti4-event-reshuffled =
    The discarded { $deck ->
        [agendas] agendas
       *[other] action cards
    } are shuffled into a new deck.
ti4-event-played =
    { $you ->
        [yes] You play
       *[no] { $name } plays
    } { $card }{ $targets ->
        [none] { "" }
       *[other] , choosing { $targets }
    }.
ti4-event-used =
    { $you ->
        [yes] You use
       *[no] { $name } uses
    } { $source }{ $targets ->
        [none] { "" }
       *[other] , choosing { $targets }
    }.
ti4-event-cancelled = { $card } is cancelled.
ti4-event-stole_card =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } an action card from { ti4-told-other }.
ti4-event-stolen_card = The card is { $card }.
ti4-event-looked_at_hand =
    { $you ->
        [yes] You look
       *[no] { $name } looks
    } at { $me ->
        [yes] your
       *[no] { $other }'s
    } action cards.
ti4-event-saw_hand =
    { $cards ->
        [none] There are none to see.
       *[other] The hand holds { $cards }.
    }
ti4-event-showed =
    { $you ->
        [yes] You show
       *[no] { $name } shows
    } { ti4-told-other } { $kind ->
        [secret] a secret objective
        [note] a promissory note
       *[card] an action card
    }.
ti4-event-shown = It is { $shown }.

## Promissory notes

ti4-event-played_note =
    { $you ->
        [yes] You play
       *[no] { $name } plays
    } { $me ->
        [yes] your
       *[no] { $other }'s
    } promissory note { $note }{ $targets ->
        [none] { "" }
       *[other] , choosing { $targets }
    }.
ti4-event-note_returned =
    { $you ->
        [yes] You give
       *[no] { $name } gives
    } the promissory note { $note } back to { ti4-told-other }.

## Objectives

ti4-event-revealed_objective = A new public objective: { $objective }.
ti4-event-drew_secrets =
    { $you ->
        [yes] You draw
       *[no] { $name } draws
    } { $count ->
        [one] a secret objective
       *[other] { $count } secret objectives
    }{ $objectives ->
        [none] { "" }
       *[other] : { $objectives }
    }.
ti4-event-returned_secret =
    { $you ->
        [yes] You put
       *[no] { $name } puts
    } back { $objective ->
        [none] a secret objective
       *[other] { $objective }
    }.
ti4-event-scored =
    { $you ->
        [yes] You score
       *[no] { $name } scores
    } the { $secret ->
        [yes] secret
       *[no] public
    } objective { $objective }.
ti4-event-points =
    { $gain ->
        [yes]
            { $you ->
                [yes] You gain
               *[no] { $name } gains
            }
       *[no]
            { $you ->
                [yes] You lose
               *[no] { $name } loses
            }
    } { $count } victory { $count ->
        [one] point
       *[other] points
    }{ $source_id ->
        [imperial] { " " }for holding Mecatol Rex
       *[other] { "" }
    }, and now { $you ->
        [yes] have
       *[no] has
    } { $total }.

## Agendas

ti4-event-looking_at_agendas =
    { $you ->
        [yes] You look
       *[no] { $name } looks
    } at the next agendas.
ti4-event-saw_agendas = You see { $agendas }.
ti4-event-returned_agendas =
    { $you ->
        [yes] You put
       *[no] { $name } puts
    } { $top ->
        [0] { "" }
       *[other]
            { $top } on top of the deck{ $bottom ->
                [0] { "" }
               *[other] { " " }and{ " " }
            }
    }{ $bottom ->
        [0] { "" }
       *[other]
            { $bottom } at the bottom{ $top ->
                [0] { " " }of the deck
               *[other] { "" }
            }
    }.
ti4-event-revealed_agenda = The council takes up { $agenda }.
ti4-event-skipped_agenda = { $agenda } is discarded, as there is nothing to vote on.
ti4-event-replaced_agenda = { $agenda } is discarded, and the next agenda takes its place.
ti4-event-predicted =
    { $you ->
        [yes] You predict
       *[no] { $name } predicts
    } the outcome for { $source }: { $outcome }.
ti4-event-voted =
    { $you ->
        [yes] You cast
       *[no] { $name } casts
    } { $count } { $extra ->
        [yes] more{ " " }
       *[no] { "" }
    }{ $count ->
        [one] vote
       *[other] votes
    } { ti4-told-vote }.
ti4-event-abstained =
    { $able ->
        [yes]
            { $you ->
                [yes] You abstain
               *[no] { $name } abstains
            }
       *[no]
            { $you ->
                [yes] You cannot
               *[no] { $name } cannot
            } vote
    }.
ti4-event-broke_tie =
    { $you ->
        [yes] You break
       *[no] { $name } breaks
    } the tie, deciding { ti4-told-vote }.
ti4-event-outcome =
    { $side ->
        [for] The council votes for { $agenda }
        [against] The council votes against { $agenda }
       *[other] { $agenda }: the council elects { $outcome }
    }.
ti4-event-artifact_roll =
    { $you ->
        [yes] You roll
       *[no] { $name } rolls
    } { $result } for the artifact, which { $exploded ->
        [yes] explodes
       *[no] gives up its secrets
    }.
ti4-event-law_enacted = { $agenda } becomes law.
ti4-event-law_discarded = { $agenda } is no longer law.
ti4-event-law_moved =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } over { $agenda }.

## Transactions

ti4-event-offered =
    { $gives ->
        [none]
            { $you ->
                [yes] You ask
               *[no] { $name } asks
            } { ti4-told-other } for { ti4-told-wanted }
       *[other]
            { $you ->
                [yes] You offer
               *[no] { $name } offers
            } { ti4-told-other } { ti4-told-terms }
    }.{ ti4-told-remark }
ti4-event-traded =
    A deal: { $gives ->
        [none]
            { $you ->
                [yes] you get
               *[no] { $name } gets
            } { ti4-told-wanted } from { ti4-told-other }
       *[other]
            { $you ->
                [yes] you give
               *[no] { $name } gives
            } { ti4-told-other } { ti4-told-terms }
    }.{ ti4-told-remark }
ti4-event-named_cards =
    { $gives ->
        [none] { "" }
       *[other]
            Cards offered: { $gives }.{ $asks ->
                [none] { "" }
               *[other] { " " }
            }
    }{ $asks ->
        [none] { "" }
       *[other] Cards asked for: { $asks }.
    }
ti4-event-named_notes =
    { $gives ->
        [none] { "" }
       *[other]
            Note offered: { $gives }.{ $asks ->
                [none] { "" }
               *[other] { " " }
            }
    }{ $asks ->
        [none] { "" }
       *[other] Note asked for: { $asks }.
    }
ti4-event-declined_offer =
    { $you ->
        [yes] You decline
       *[no] { $name } declines
    } { $me ->
        [yes] your offer
       *[no] the offer from { $other }
    }.
ti4-event-withdrew_offer =
    { $you ->
        [yes] You withdraw
       *[no] { $name } withdraws
    } the offer to { ti4-told-other }.
