### What Race for the Galaxy asks, a sentence a kind of prompt. The arguments are the prompt's context.

rftg-prompt-action =
    Choose { $left ->
        [one] an action card
       *[other] { $left } action cards
    }.
rftg-prompt-explore = Keep { rftg-asked-cards }.
rftg-prompt-develop = Place a development, or pass.
rftg-prompt-settle = Place a world, or pass.
rftg-prompt-way = Choose how to place { $card }.
rftg-prompt-pay = Pay { rftg-asked-cards } for { $card }.
rftg-prompt-consume = Choose a consume power.
rftg-prompt-goods =
    Choose { $left ->
        [one] a good
       *[other] { $left } goods
    } for { $card } to consume.
rftg-prompt-sell =
    Choose a good to sell{ $card ->
        [none] {""}
       *[other] {" "}with { $card }
    }.
rftg-prompt-hand_cards = You may discard up to { rftg-asked-cards } for VP with { $card }.
rftg-prompt-gamble = { $card }: guess the cost or defense of the deck’s top card.
rftg-prompt-windfall =
    Choose { $left ->
        [one] a windfall world
       *[other] { $left } windfall worlds
    } to produce { $good ->
        [none] on
       *[other] { rftg-told-good } on
    }.
rftg-prompt-discard = Discard { rftg-asked-cards }, keeping { $keep }.

rftg-asked-cards =
    { $left ->
        [one] { $left } card
       *[other] { $left } cards
    }

## The settings of a new table

rftg-option-first_game = First game
rftg-option-first_game-help = Everyone starts with the set hand that suits their start world.
rftg-option-advanced = Advanced game
rftg-option-advanced-help = For two players: each chooses two action cards a round.
rftg-option-edition = Edition
rftg-option-edition-help = The second edition changes a few cards.
rftg-option-edition-1 = First
rftg-option-edition-2 = Second
