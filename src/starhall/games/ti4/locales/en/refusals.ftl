### Why a move is refused. The mover knows which card they named, so no message names it.

## Turns and abilities

ti4-refusal-card-taken = That strategy card has already been picked.
ti4-refusal-strategy-unused = You cannot pass until you have played all your strategy cards.
ti4-refusal-further-action = A further action in the same turn cannot be a pass. End the turn instead.
ti4-refusal-not-yours = You do not have that card or ability.
ti4-refusal-not-in-hand = That card is not in your hand.
ti4-refusal-exhausted-card = That card is exhausted until the status phase.
ti4-refusal-not-an-action = That is not an action. You will be asked when its moment comes.
ti4-refusal-no-strategy-token = That costs a token from your strategy pool, which is empty.
ti4-refusal-trade-goods = That costs { $price } trade goods, and you have { $have }.
ti4-refusal-no-effect = That has no target now, or could not be carried out in full.
ti4-refusal-not-now = That cannot be used in answer to what is happening now.
ti4-refusal-same-speaker = The speaker token must go to someone who does not have it.
ti4-refusal-barred = Another player's card or ability forbids that for now.
ti4-refusal-own-note = Nobody can play their own promissory note.
ti4-refusal-faction-taken = Another player has that faction already.
ti4-refusal-not-your-tile = Tile { $system } is not one that you can lay now.
ti4-refusal-closed-position = A tile goes on a free position of the ring that is being built: { $positions }.
ti4-refusal-clash = Two anomalies, or two wormholes of one kind, cannot touch while you have another choice.

## The tactical action

ti4-refusal-not-in-galaxy = System { $system } is not in this galaxy.
ti4-refusal-token-there = You cannot activate system { $system }: your command token is already there.
ti4-refusal-no-tactic-token = Activating a system takes a token from your tactic pool, which is empty.
ti4-refusal-no-such-unit =
    { $any ->
        [yes] You have already chosen all such units from that place in system { $system }.
       *[no] You have no such unit at that place in system { $system }.
    }
ti4-refusal-cannot-move = That unit has no move value, so a ship must carry it.
ti4-refusal-already-there = That ship is already in system { $system }.
ti4-refusal-locked = Your command token in system { $system } keeps your units from leaving it.
ti4-refusal-anomaly =
    Your ships cannot enter { $anomaly ->
        [supernova] a supernova
       *[asteroid_field] an asteroid field
    }.
ti4-refusal-bonus-used = That ship needs the bonus to its move that only one ship gets, and another has taken it.
ti4-refusal-out-of-range = That ship cannot get from system { $origin } to system { $system }: it is too far, or other players' ships or anomalies bar the way.
ti4-refusal-not-cargo = Only fighters and ground forces can be carried.
ti4-refusal-ship-first = Choose a ship first, and then what it carries.
ti4-refusal-full =
    { $capacity ->
        [0] The ship that you chose last has no capacity.
       *[other] The ship that you chose last is full: its capacity is { $capacity }.
    }
ti4-refusal-off-route = The ship that you chose last does not pass through system { $system }.
ti4-refusal-must-land = Whoever removes the custodians must land at least one ground force.
ti4-refusal-other-system = { $planet } is not in the active system.
ti4-refusal-closed-planet = A law keeps all units off { $planet }.
ti4-refusal-none-aboard = You have no such unit left to land.

## Building and paying

ti4-refusal-structure = Structures are not produced. They come from the Construction strategy card.
ti4-refusal-needs-technology = You need that unit's technology to produce it.
ti4-refusal-production-limit = You have reached the limit of this production, which is { $limit }.
ti4-refusal-infantry-limit = Your space docks produce no infantry, and your other units here can produce { $limit } at most.
ti4-refusal-blockade = You cannot produce ships where another player has ships.
ti4-refusal-no-miniature = You have no miniature of that unit left, and none that could be taken from the board.
ti4-refusal-resources = With that unit the bill would be { $price }, and you can pay { $have }.
ti4-refusal-cost-cap = With that unit the cost would be { $price }, and this production allows { $most } at most.
ti4-refusal-wrong-place =
    { $ship ->
        [yes] Ships are produced in the space of system { $system }.
       *[no] Ground forces are produced where your units in system { $system } can produce them.
    }
ti4-refusal-not-your-planet = You do not control { $planet }.
ti4-refusal-planet-full = { $planet } cannot hold another such structure.
ti4-refusal-exhausted-planet = { $planet } is already exhausted.
ti4-refusal-gives-nothing = { $planet } has no { $currency } to give here.
ti4-refusal-no-trade-good = You have no trade good left to spend.
ti4-refusal-goods-buy-no-votes = Trade goods cannot be spent as votes.
ti4-refusal-commodities = Your own commodities cannot be spent. They become trade goods when you give them away.

## Technologies and objectives

ti4-refusal-owned = You already own that technology.
ti4-refusal-not-in-deck = That technology is not in your faction's deck.
ti4-refusal-prerequisites = You lack prerequisites ({ $green } green, { $blue } blue, { $yellow } yellow, { $red } red), and cannot make them up with specialties and still pay.
ti4-refusal-scored = You have already scored that objective.
ti4-refusal-not-your-objective = That objective is neither public nor among your secret ones.
ti4-refusal-one-objective =
    You cannot score { $public ->
        [yes] another public
       *[no] a secret
    } objective at this point.
ti4-refusal-home-lost = You cannot score public objectives unless you control all your home planets.
ti4-refusal-not-met = You do not meet that objective now: you have { $have } of { $needed }.

## Transactions

ti4-refusal-no-market = Transactions are made with the player whose turn it is, or while an agenda is on the floor.
ti4-refusal-not-neighbours = You can make transactions only with your neighbours.
ti4-refusal-traded = You two have already made your one transaction for this turn or agenda.
ti4-refusal-many-offers = You have made that player { $most } offers, which is the limit for one turn or agenda.
ti4-refusal-no-offer = There is no such offer. It may have been withdrawn, or have lapsed.
ti4-refusal-no-draft = Start an offer to a player first.
ti4-refusal-empty-offer = An offer must give or ask for something.
ti4-refusal-cannot-give = You do not have that much to give.
ti4-refusal-they-cannot-give = The other player does not have that much to give.
ti4-refusal-cards-stay = Action cards change hands only in the transactions of a faction that may trade them.
ti4-refusal-no-such-promise = An offer holds one promise at most, and only one that could be kept at once.
ti4-refusal-promise-not-due = A binding deal can be accepted only while its decision is due, and both sides can pay.
ti4-refusal-one-note = Each side of a transaction can give one promissory note at most.
ti4-refusal-no-audience = First choose the player to whom you show a card.
ti4-refusal-nothing-to-show = You have no such hidden card that this player does not know already.
ti4-refusal-one-remark = This offer has its promise for later already. Start it again to change that.
