### What happens in Race for the Galaxy, a sentence an event.
### `seat` arrives as `name` and `you`; cards arrive as names, and `cards` is "none" when they are hidden.

rftg-event-start_world =
    { $you ->
        [yes] You start
       *[no] { $name } starts
    } with { $card }.
rftg-event-preset_hand =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } the first-game hand: { $cards }.
rftg-event-round = Round { $round } begins.
rftg-event-actions =
    { $you ->
        [yes] You choose
       *[no] { $name } chooses
    } { $actions }.
rftg-event-phase =
    The { $repeat ->
        [yes] second{" "}
       *[no] {""}
    }{ $phase ->
        [explore] Explore
        [develop] Develop
        [settle] Settle
        [consume] Consume
       *[produce] Produce
    } phase begins.
rftg-event-drew =
    { $you ->
        [yes] You draw
       *[no] { $name } draws
    } { rftg-told-count }{ rftg-told-source }{ rftg-told-cards }.
rftg-event-discarded = { rftg-told-discards } { rftg-told-count }{ rftg-told-cards }.
rftg-event-reshuffled = The discard pile is shuffled into a new deck of { rftg-told-count }.
rftg-event-explored =
    { $you ->
        [yes] You look
       *[no] { $name } looks
    } at { rftg-told-count }{ rftg-told-cards }.
rftg-event-kept =
    { $you ->
        [yes] You keep
       *[no] { $name } keeps
    } { rftg-told-count }{ rftg-told-cards }.
rftg-event-revealed =
    { $you ->
        [yes] You reveal
       *[no] { $name } reveals
    } { $card }.
rftg-event-passed =
    { $you ->
        [yes] You place
       *[no] { $name } places
    } no { $phase ->
        [develop] development
       *[settle] world
    }.
rftg-event-gave_up =
    { $you ->
        [yes] You give
       *[no] { $name } gives
    } up { $card } to use its power.
rftg-event-placed =
    { $you ->
        [yes] You place
       *[no] { $name } places
    } { $card } for { $count ->
        [0] free
       *[other] { rftg-told-count }{ rftg-told-cards }
    }.
rftg-event-conquered =
    { $you ->
        [yes] You conquer
       *[no] { $name } conquers
    } { $card }.
rftg-event-windfall =
    { $you ->
        [yes] You get
       *[no] { $name } gets
    } { rftg-told-good } on { $card }.
rftg-event-sold =
    { $you ->
        [yes] You sell
       *[no] { $name } sells
    } { rftg-told-good } from { $world } for { rftg-told-count }{ rftg-told-source }.
rftg-event-consumed =
    { $you ->
        [yes] You use
       *[no] { $name } uses
    } { $card } to consume the { $count ->
        [one] good
       *[other] goods
    } from { $worlds }{ $vp ->
        [0] {""}
       *[other] {" "}for { $vp } VP
    }.
rftg-event-consumed_cards =
    { rftg-told-discards } { $count ->
        [0] nothing for { $card }
       *[other] { rftg-told-count } for { $vp } VP with { $card }{ rftg-told-cards }
    }.
rftg-event-gambled =
    { $you ->
        [yes] You bet on { $guess } and turn
       *[no] { $name } bets on { $guess } and turns
    } up { $card }: { $hit ->
        [yes] a win
       *[no] a miss
    }.
rftg-event-produced =
    { $you ->
        [yes] You produce
       *[no] { $name } produces
    } { $count ->
        [one] a good
       *[other] { $count } goods
    } on { $worlds }.
rftg-event-standings = The scores after round { $round } are { $scores }.
rftg-event-ending =
    The game ends: { $ending ->
        [tableau] { rftg-ending-tableau }
        [pool] { rftg-ending-pool }
       *[round_limit] { rftg-ending-round_limit }
    }.

rftg-ending-tableau = a tableau has reached 12 cards
rftg-ending-pool = the VP chips have run out
rftg-ending-round_limit = the round limit is reached

## Parts of the sentences above. They are messages because a term cannot be passed a variable.

rftg-told-count =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
rftg-told-cards =
    { $cards ->
        [none] {""}
       *[other] : { $cards }
    }
rftg-told-source =
    { $card ->
        [none] {""}
       *[other] {" "}with { $card }
    }
rftg-told-discards =
    { $you ->
        [yes] You discard
       *[no] { $name } discards
    }
rftg-told-good =
    { $good ->
        [novelty] a Novelty good
        [rare] a Rare elements good
        [genes] a Genes good
       *[alien] an Alien technology good
    }
