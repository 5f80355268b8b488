ti4-order-pass = Pass without asking
ti4-order-pass-any = Cards and abilities
ti4-order-pass-help = You pass in any window in which only these could be used. You are still asked whenever you could score.
ti4-order-pass-empty = Give the order
ti4-order-field-ignored = Do not ask about
ti4-order-field-until = For how long
ti4-order-option-everything = Anything
ti4-order-option-until-round = This round
ti4-order-option-until-cancelled = Until I cancel it

ti4-order-secondary = Secondary ability
ti4-order-secondary-help = Choose nothing to decline. Any price is paid with the planets that waste least, and then with trade goods.
ti4-order-secondary-empty = Decline
ti4-order-field-tokens = Command tokens to buy, at 3 influence each
ti4-order-field-planets = Planets to ready, two at most
ti4-order-field-structure = What to build, and where
ti4-order-field-units = Units to produce at home
ti4-order-field-technologies = Research the first of these that I can
ti4-order-field-following = When it is played
ti4-order-option-follow = Use the secondary ability

ti4-order-vote = Vote
ti4-order-vote-any = Every agenda this round
ti4-order-vote-help = { $subject ->
        [none] You abstain whenever your turn to vote comes this round.
       *[other] Your vote is cast when your turn comes, whatever the others have done by then.
    }
ti4-order-vote-empty = Abstain
ti4-order-field-outcome = Outcome
ti4-order-field-voters = Planets to exhaust (with none picked, all of them)
ti4-order-option-vote-for = For
ti4-order-option-vote-against = Against
ti4-order-option-abstain = Abstain

ti4-order-score = Scoring
ti4-order-score-any = This status phase
ti4-order-score-help = The first public objective and the first secret one that you qualify for are scored and paid for. If only another could be scored, you are asked.
ti4-order-score-empty = Ask me
ti4-order-field-objectives = Objectives

ti4-order-trade = Agreed trade
ti4-order-trade-help = An offer of exactly these terms is accepted. Otherwise they are offered once, as soon as you can trade and both can pay. It lapses after the next round.
ti4-order-trade-empty = No trade
ti4-order-field-give = You give
ti4-order-field-ask = You get
ti4-order-field-give_note = A promissory note to give
ti4-order-field-ask_note = A promissory note to get
ti4-order-option-give-trade_good = Give a trade good
ti4-order-option-give-commodity = Give a commodity
ti4-order-option-ask-trade_good = Get a trade good
ti4-order-option-ask-commodity = Get a commodity
ti4-order-give-note = Give { $note } ({ $owner })
ti4-order-ask-note = Get { $note } ({ $owner })

ti4-order-battle = Battle policy
ti4-order-battle-any = Every battle
ti4-order-battle-help = It holds until you cancel it, and what you leave blank is asked as usual. Damaged ships go before whole ones of their kind. A retreat goes where you have most units, and leaves ground forces on their planets. Fighters are not counted as ships.
ti4-order-battle-empty = Give the order
ti4-order-field-losses = Order of losses
ti4-order-field-sustain = Sustain Damage
ti4-order-field-retreat = Retreat
ti4-order-field-cannon = Space cannon
ti4-order-field-side = Applies
ti4-order-option-sustain-always = Always sustain
ti4-order-option-sustain-never = Never sustain
ti4-order-option-retreat-never = Never retreat
ti4-order-option-retreat-outnumbered = Retreat when outnumbered
ti4-order-option-retreat-1 = With 1 ship left
ti4-order-option-retreat-2 = With 2 ships left
ti4-order-option-retreat-3 = With 3 ships left
ti4-order-option-retreat-always = Retreat at once
ti4-order-option-cannon-attacked = Fire where I have units
ti4-order-option-cannon-always = Always fire
ti4-order-option-cannon-never = Hold fire
ti4-order-option-side-defender = On others' turns
ti4-order-option-side-any = On my turns too
