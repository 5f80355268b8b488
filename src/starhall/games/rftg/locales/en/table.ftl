### The browser's table for Race for the Galaxy.

## The supply and the phases

rftg-round-short = round
# It stands above "round", in place of the number.
rftg-last-round = last
rftg-pool = VP chips left: { $count } of { $total }. The game ends with the round in which they run out.
rftg-pool-title = The VP pool
rftg-pool-short = VP left
rftg-deck = Deck: { rftg-cards-are }
rftg-deck-short = deck
rftg-discard = Discard pile: { rftg-cards-are }
rftg-discard-short = discards
rftg-phases = Phases
rftg-strip-state =
    { $state ->
        [current] Now playing. Chosen by { $names }.
        [coming] Still to come. Chosen by { $names }.
        [done] Done. Chosen by { $names }.
        [skipped] Nobody chose it.
       *[idle] {""}
    }
rftg-log-phase =
    { $repeat ->
        [yes] { $name }, again
       *[no] { $name }
    }
# Polish needs another case here than in the events.
rftg-cards-are = { rftg-told-count }

## A seat

rftg-players = Players
rftg-summary = { $name }: { $vp } VP, { rftg-cards-are } in the tableau
rftg-tableau = Tableau
rftg-tableau-size = { rftg-cards-are } in the tableau. The game ends with the round in which someone reaches 12.
rftg-stat-hand = { rftg-cards-are } in hand
rftg-stat-chips = { $count } VP in chips
rftg-stat-military = Military: { $count }
rftg-stat-special =
    +{ $count } military against { $against ->
        [rebel] Rebel
        [novelty] Novelty
        [rare] Rare
        [genes] Genes
       *[alien] Alien
    } worlds
rftg-played = This round: { $actions }
rftg-choosing = Still choosing
rftg-ready = Has chosen
rftg-new = new
rftg-has-good = It holds a good: { $good }.
rftg-good-on = { $good } on { $world }

## The hand and the prompt

rftg-rack-hand = Your hand · { $count }
rftg-rack-explored = Explored · { $count }
rftg-rack-actions = Action cards
rftg-choices-power = Consume powers
rftg-choices-use = Ways to place it
rftg-choices-guess = Guesses, with their chances
rftg-ticked = { $count } of { $total } chosen.
rftg-action-hint = All play its phase, and you get the bonus.
rftg-action-bonus = Bonus: { $bonus }.
rftg-pass = Pass
rftg-pass-none-held =
    You have no { $type ->
        [world] world
       *[development] development
    } in your hand.
rftg-pass-out-of-reach =
    You cannot { $type ->
        [world] afford or conquer any of your worlds
       *[development] place any of your developments
    }.
rftg-way =
    { $conquers ->
        [yes] Conquer
       *[no] { $pay ->
            [0] Free
           *[other] Pay { $pay }
        }
    }
rftg-way-summary =
    { $conquers ->
        [yes] Conquer { $card }
       *[no] { $card } costs you { $pay ->
            [0] no cards
            [one] { $pay } card
           *[other] { $pay } cards
        }
    }{ $aids ->
        [none] {""}
       *[other] , { $aids }
    }.
rftg-way-uses = using { $cards }
rftg-way-gives-up = giving up { $cards }
rftg-way-pointless = This gives up a card and gains nothing.
rftg-tag-give-up = Give up a card
rftg-tag-leaves = Discard
rftg-tag-placing = placing…
rftg-reward =
    { $cards ->
        [0] { $vp } VP
       *[other] { $vp ->
            [0] {""}
           *[other] { $vp } VP +{" "}
        }{ $cards ->
            [one] { $cards } card
           *[other] { $cards } cards
        }
    }
rftg-reward-hand = up to { $vp } VP
rftg-reward-gamble = A bet
rftg-gamble-hint = Guess its cost or defense, and the top card is yours.
rftg-gamble-prize = If you are right, you keep the card.
rftg-use =
    { $card }: { $reward }{ $goods ->
        [0] {""}
        [one] {" "}for { $goods } good
       *[other] {" "}for { $goods } goods
    }.
rftg-use-all = Use all
rftg-use-all-total = “Use all” gives { $reward } in total.
rftg-consume-optional = You may tick cards in your hand to discard them for VP.
rftg-hand-cards = { $count } of up to { $most } cards from your hand, for { $vp } VP.
rftg-sale = { $good } from { $world }: you draw { rftg-part-cards-cards }.

## Why a card is dimmed

rftg-why-phase =
    { $type ->
        [world] Worlds are placed in Settle.
       *[development] Developments are placed in Develop.
    }
rftg-why-cost =
    It costs you { $price ->
        [one] { $price } card
       *[other] { $price } cards
    }, and you can pay { $spare }.{ $strength ->
        [none] {""}
       *[other] {" "}Your military of { $strength } is short of its defense.
    }
rftg-why-military = Its defense is { $defense }, and your military against it is { $strength }.
rftg-why-duplicate = You have already placed this development.
rftg-why-no-consume = It has no consume power.
rftg-why-no-goods = You have nothing that its power can take.
rftg-why-used = You have used its power in this phase.
rftg-why-empty = There is no good on it.
rftg-why-no-windfall = It is not a windfall world.
rftg-why-has-good = It has a good already.
rftg-why-wrong-good = Its good is of the wrong kind.

## A card, large

rftg-read = Read the cards
rftg-previous = Previous card
rftg-next = Next card
rftg-worth-now = It is now worth { $vp } VP.

## Scores

rftg-score-worlds = Worlds
rftg-score-developments = Developments
rftg-score-chips = VP chips
rftg-score-tiebreak = Tie-break: cards in hand and goods
rftg-tie =
    A tie on points goes to the most cards in hand plus goods: { $counts }. { $shared ->
        [yes] That is level too, so { $winners } share the win.
       *[no] { $winners } takes it.
    }

## The rules on a page

rftg-rules-round =
    Each round everyone secretly chooses { $advanced ->
        [yes] two action cards
       *[no] an action card
    }. Only the chosen phases happen, in order. Everyone acts in them, and whoever chose a phase gets its bonus. Cards are money too: you pay by discarding from your hand.
rftg-rules-explore = Look at 2 cards and keep 1.
rftg-rules-develop = You may place a development, paying its cost.
rftg-rules-settle = You may place a world: pay its cost, or conquer a military world with military at least equal to its defense.
rftg-rules-consume = You must use your consume powers, each once, to turn goods into VP chips and cards.
rftg-rules-produce = Each of your empty production worlds gets a good.
rftg-rules-end = After each round, discard down to 10 cards. The game ends with the round in which a tableau reaches 12 cards or the VP chips run out. Add up your cards, chips and 6-cost developments: the most VP wins.
rftg-rules-prices = Trade prices
rftg-rules-icons = Icons
rftg-legend-development = A development, and its cost
rftg-legend-world = A world, and its cost
rftg-legend-military = A military world, and its defense
rftg-legend-production = Filled: gets a good in every Produce phase
rftg-legend-windfall = Haloed: a windfall world, which arrives with a good
rftg-legend-vp = Victory points (VP)
rftg-legend-draw = Draw a card
rftg-legend-good = A good of any kind
rftg-legend-strength = More military
rftg-legend-hand = Cards in a player’s hand
rftg-legend-chips = A player’s VP chips
rftg-legend-army = A player’s military, then any more against a kind of world
rftg-legend-tableau = Cards in a tableau, out of the 12 that end the game
rftg-rules-controls = Controls
rftg-rules-pointer = Click what glows, then Confirm. A double click on your last card confirms at once. A right click or a long press opens any card. Press a phase, the VP pool or a player’s track to have it explained.
rftg-rules-keyboard = Tab and the arrow keys move between cards, Space picks one, and I opens it. Ctrl+Enter confirms, and Esc skips the animation.
