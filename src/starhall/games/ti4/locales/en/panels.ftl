### The cards and panels of the table in the browser.

## Cards

ti4-panel-action-card = Action card
ti4-panel-action_cards = Action cards
ti4-panel-action_cards-help = Each card says when it can be played, and the table stops you only when you hold one that fits. You draw one in every status phase, and may hold 7.
ti4-panel-secrets = Secret objectives
ti4-panel-secrets-help = Only you can score your secret objectives, for 1 victory point each. You may have 3 in all, those that you have scored included.
ti4-panel-points = Victory points
ti4-panel-points-help = Most points come from objectives. The first player to reach the end of the track wins at once.
ti4-panel-law-help = A law that passes stays in force until something repeals it. A directive acts once.
ti4-panel-stage_1 = Stage I
ti4-panel-stage_2 = Stage II
ti4-panel-secret = Secret objective
ti4-panel-upgrade = Unit upgrade
ti4-panel-upgrades = Unit upgrades
ti4-panel-primary = Primary
ti4-panel-secondary = Secondary
ti4-panel-for = For
ti4-panel-against = Against
ti4-panel-requires = Requires: { $colors }
ti4-panel-lacking = Prerequisites that you lack: { $colors }.
ti4-panel-owned = Owned
ti4-panel-exhausted = Exhausted
ti4-panel-used = Used
ti4-panel-copies = Copies: { $count }. Discarded: { $discarded }.
ti4-panel-cost = Cost
ti4-panel-combat = Combat
ti4-panel-move = Move
ti4-panel-capacity = Capacity
ti4-panel-batch = { $batch } for { $cost }
ti4-panel-production =
    Production { $adds ->
        [yes] { $value } + resources
       *[no] { $value }
    }
ti4-panel-progress = Your progress: { $have } of { $needed }
ti4-panel-own-names = Translated card names are our own and may differ from those in the box, so the English name stands beside each.
ti4-panel-back = Back
ti4-panel-hand = Your hand
ti4-panel-empty-hand = You hold no cards.
ti4-panel-notes = Promissory notes
ti4-panel-open-to-show = Open a card to show it to other players.
ti4-panel-show-to = Show it to
ti4-panel-show = Show
ti4-panel-knows = Knows of it
ti4-panel-showing = Everyone learns that you showed a card, but only those you choose see which.
ti4-panel-all-know = Everyone knows that you hold it.

## Players

ti4-panel-players = Players
ti4-panel-round = Round { $round }
ti4-panel-phase-setup = Set-up
ti4-panel-phase-strategy = Strategy phase
ti4-panel-phase-action = Action phase
ti4-panel-phase-status = Status phase
ti4-panel-phase-agenda = Agenda phase
ti4-panel-points-of = { $count } of { $target } points
ti4-panel-on-turn = to move
ti4-panel-passed = passed
ti4-panel-eliminated = eliminated
ti4-panel-no-points = No points.
ti4-panel-command-sheet = Command sheet
ti4-panel-sheet-facts = Spare command tokens: { $spare }. Fleet limit: { $limit }. Unscored secret objectives: { $secrets }.
ti4-panel-neighbours =
    { $count ->
        [0] No neighbours.
       *[other] Neighbours: { $names }.
    }
ti4-panel-planets = Planets
ti4-panel-strategy-cards = Strategy cards
ti4-panel-technologies = Technologies
ti4-panel-laws = Laws
ti4-panel-seen-cards = Cards that you have seen
ti4-panel-abilities = Faction abilities
ti4-panel-units = Units
ti4-panel-on-board = In play
ti4-panel-own-units = Faction units
ti4-panel-own-technologies = Faction technologies
ti4-panel-start = At the start
ti4-panel-own-note = Faction promissory note
ti4-panel-starting-choice = And one technology out of { $cards }.
ti4-panel-notes-in-play = Promissory notes, face up
ti4-panel-notes-held = Promissory notes in hand: { $count }.
ti4-panel-copying = { $card } copies { $copy }.

## The tabs

ti4-panel-tabs = The table
ti4-panel-tab-objectives = Objectives
ti4-panel-tab-sheets = Players
ti4-panel-tab-technology = Tech
ti4-panel-tab-strategy = Strategy
ti4-panel-tab-laws = Laws
ti4-panel-public-objectives = Public objectives
ti4-panel-my-secrets = Your secret objectives
ti4-panel-scored-secrets = Scored secret objectives
ti4-panel-to-win = { $count } points win
ti4-panel-objectives-left =
    { $count ->
        [0] None is left to reveal, so the game ends in the next status phase.
       *[other] { $count } more to come, one in each status phase.
    }
ti4-panel-home-lost = You cannot score these until you hold all your home planets again.
ti4-panel-scored = Scored
ti4-panel-scored-by = Scored by:
ti4-panel-laws-in-force = Laws in force
ti4-panel-no-laws = No law is in force.
ti4-panel-no-council = The council first meets once someone has taken Mecatol Rex from the custodians.
ti4-panel-effects = Lasting effects
ti4-panel-known-agendas = Agendas that you have seen
ti4-panel-from-top = no. { $number } from the top
ti4-panel-decks = Decks
ti4-panel-agendas = Agendas
ti4-panel-piles = { $deck } in the deck, { $discards } discarded

## Systems and planets

ti4-panel-space = Space
ti4-panel-specialty = Specialty: { $color }
ti4-panel-unclaimed = Unclaimed
ti4-panel-tokens-here = Command tokens:
ti4-panel-no-units = No units.

## Decisions

ti4-panel-fewer = { $what }: fewer
ti4-panel-more = { $what }: more
ti4-panel-chosen = { $count } of { $most } chosen
ti4-panel-all = All
ti4-panel-none = None
ti4-panel-nobody = Nobody
ti4-panel-pick = Pick
ti4-panel-tap-to-read = Tap a card to read it.
ti4-panel-pay-next = You pay its fee, and then any price, in the next step.
ti4-panel-pick-technology = Choose a technology that glows. Point at any one to read it.
ti4-panel-another = Choose another
ti4-panel-pick-to-read = Choose a faction to read its sheet.
ti4-panel-play = Play
ti4-panel-use = Use
ti4-panel-score = Score
ti4-panel-give-up = Give up
ti4-panel-discard = Discard
ti4-panel-research = Research
ti4-panel-follow = Follow
ti4-panel-pay = Pay
ti4-panel-payment = Payment
ti4-panel-paying =
    Paying { $total } of { $price } { $currency }{ $state ->
        [short] : { $gap } short.
        [over] : { $gap } too many, and there is no change.
       *[exact] .
    }
ti4-panel-specialties = Exhaust as prerequisites:
ti4-panel-strategy-left = Tokens in your strategy pool: { $count }.
ti4-panel-buy =
    { $count ->
        [0] Do not buy
       *[other] Buy { $count }
    }
ti4-panel-for-sale = Add to a pool to buy. You can afford { $count }.
ti4-panel-tokens-left = Tokens still to place: { $count }.
ti4-panel-redistribute =
    { $count ->
        [0] Share your command tokens among the pools.
        [one] You gain a command token. Share all your tokens among the pools.
       *[other] You gain { $count } command tokens. Share all your tokens among the pools.
    }
ti4-panel-smaller-fleet = Ships beyond your smaller fleet pool will be removed.
ti4-panel-spend-tokens =
    { $count ->
        [one] Choose the pool that gives up a command token.
       *[other] Choose the pools that give up { $count } command tokens.
    }
ti4-panel-return-agendas = Send each agenda to the top or the bottom of the deck.
ti4-panel-agendas-next = Coming up, in order: { $agendas }.
ti4-panel-top = Top
ti4-panel-bottom = Bottom
ti4-panel-swap = Swap

## The council

ti4-panel-council = The council
ti4-panel-outcomes = Outcomes
ti4-panel-voters = Order of voting
ti4-panel-vote = Vote
ti4-panel-vote-planets = Planets that vote stay exhausted until both agendas are done.
ti4-panel-votes =
    { $count } { $count ->
        [one] vote
       *[other] votes
    }
ti4-panel-voting = { $outcome }: { ti4-panel-votes }.
ti4-panel-pick-outcome = Choose an outcome on the council floor.
ti4-panel-voted = Has voted
ti4-panel-abstained = Abstains
ti4-panel-carried = Carried
ti4-panel-no-effect = Nothing happens.

## Transactions

ti4-panel-trade = Trade
ti4-panel-transaction = Transactions
ti4-panel-when-to-trade = In the action phase, the player whose turn it is may make one transaction with each neighbour. While an agenda is on the floor, any two players may make one.
ti4-panel-washing = Commodities turn into trade goods when they change hands.
ti4-panel-you-give = You give
ti4-panel-you-get = You get
ti4-panel-nothing = Nothing
ti4-panel-out-of = of { $count }
ti4-panel-count-trade_goods =
    { $count } trade { $count ->
        [one] good
       *[other] goods
    }
ti4-panel-count-commodities =
    { $count } { $count ->
        [one] commodity
       *[other] commodities
    }
ti4-panel-add-card = Add an action card…
ti4-panel-seen-card = { $card } (seen)
ti4-panel-remove = Take out
ti4-panel-no-note = No promissory note
ti4-panel-remark = A promise for later, which binds nobody
ti4-panel-not-binding = (binds nobody)
ti4-panel-promise = Binding promise
ti4-panel-no-promise = No binding promise
ti4-panel-promise-hold_fire = Hold space cannon fire
ti4-panel-promise-hold_bombardment = Do not bombard
ti4-panel-promise-abstain = Abstain
ti4-panel-promise-vote = Cast every vote: { $outcome }
ti4-panel-binds = The promise binds: the deal can be accepted only when that decision is due, and the table then carries it out.
ti4-panel-binding = Binding: { $promise }
ti4-panel-send-offer = Send the offer
ti4-panel-no-more-offers = You have made this player all the offers that one turn allows.
ti4-panel-offers =
    { $count ->
        [one] An offer
       *[other] { $count } offers
    }
ti4-panel-offer-from = An offer from
ti4-panel-offer-to = Your offer to
ti4-panel-awaiting =
    { $binding ->
        [yes] It is answered when that decision is due.
       *[no] It stands until it is answered, or until the end of their next turn.
    } You can play on.
ti4-panel-accept = Accept
ti4-panel-decline = Decline
ti4-panel-counter = Counter
ti4-panel-withdraw = Withdraw
ti4-panel-later = Answer later
ti4-panel-accepted = { $name } accepts. The deal is done.
ti4-panel-declined = { $name } declines.
ti4-panel-not-yet-time = You can accept it once the two of you may trade, such as on your turn.
ti4-panel-not-yet-due = You can accept it when that decision is yours to make.
ti4-panel-not-yet-goods = It cannot be carried out as things stand.

## The rules on a page

ti4-panel-rules = The rules in short
ti4-rules-goal = The first player with { $count } victory points wins. Points come mostly from objectives, so expand, research and fight with those in mind. If the objectives run out, the leader wins.
ti4-rules-round = A round
ti4-rules-strategy = From the speaker, each player picks a strategy card, or two with 3 or 4 players. Your lowest number is your place in the turn order.
ti4-rules-action = Take one action a turn until everyone has passed: a tactical action, your strategy card (which the others may follow), or a card or ability played as an action. You may pass only after using your strategy cards.
ti4-rules-status = Score up to one public and one secret objective. A new objective is revealed. Everyone draws an action card, clears their tokens from the board, gains 2 command tokens, readies their cards and repairs their ships.
ti4-rules-agenda = Once the custodians have left Mecatol Rex, the council votes on two agendas each round. Exhaust planets to vote with their influence. They are readied only after the second agenda.
ti4-rules-tactical = A tactical action
ti4-rules-step-activation = Activation
ti4-rules-activation = Put a token from your tactic pool in a system where you have no token yet.
ti4-rules-step-movement = Movement
ti4-rules-movement = Bring in ships that are in range, with what they carry. They cannot leave a system that holds your token, or pass other players' ships. Space cannon may then fire.
ti4-rules-step-combat = Space combat
ti4-rules-combat = Each ship rolls a ten-sided die, and hits on its combat value or more. Each player picks their own losses. Rounds go on until one side is gone or retreats.
ti4-rules-step-invasion = Invasion
ti4-rules-invasion = Bombard, land ground forces and fight for the planets. A planet that you take comes exhausted.
ti4-rules-step-production = Production
ti4-rules-production = Your space docks in the system build units, paid for with resources and trade goods.
ti4-rules-symbols = Symbols
ti4-rules-controls = Controls
ti4-rules-pointer = What glows can be chosen, and anything else opens large. A double click on a card also confirms. To read a card that glows, point at it, hold it, or press I. Tab and the arrow keys move between cards, and Enter picks one.
