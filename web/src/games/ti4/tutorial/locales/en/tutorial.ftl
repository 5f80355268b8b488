ti4-tutorial = Learn Twilight Imperium, from your first flight to the throne.

ti4-tutorial-expansion = Taking planets
ti4-tutorial-expansion-goal = You lead the Federation of Sol. The first to *10 victory points* wins. Points come from objectives, and most objectives need planets.
ti4-tutorial-expansion-home = Each hexagon is a *system*. This is your home, with a carrier in space and infantry on the planet Jord.
ti4-tutorial-expansion-planets = These two planets are free. A planet has two values: yellow *resources* buy units, and blue *influence* buys command tokens and votes.
ti4-tutorial-expansion-tactic = The three triangles are your pools of *command tokens*: tactic, fleet and strategy. A *tactical action* puts a tactic token on a system, and your ships fly there.
ti4-tutorial-expansion-move = Press the ringed system, then *All ships*, then *Move*. Infantry cannot fly, so the carrier takes two aboard.
ti4-tutorial-expansion-land = Only ground forces take a planet. One infantry is set for each, so press *Land*.
ti4-tutorial-expansion-locked = Both planets are yours, and can pay from the next round. Your token stays here until then, and *ships under your token cannot leave*.

ti4-tutorial-production = Building a fleet
ti4-tutorial-production-dock = Jord has a *space dock*. A tactical action in a system with your dock ends by producing units there.
ti4-tutorial-production-activate = Press your *home system*, and then *Activate*. No ship has to move.
ti4-tutorial-production-units = Each unit has a *cost*, and a number that it must roll to hit, so lower is better. Carriers carry, cruisers are fast, and fighters are cheap shields.
ti4-tutorial-production-build = Add a *dreadnought*, a strong ship that survives one hit, and press *Produce*. Jord's 4 resources pay for it.
ti4-tutorial-production-exhausted = Paying has *exhausted* Jord until the end of the round. A planet gives its resources or its influence, all at once, with no change.
ti4-tutorial-production-fleet = Tokens in your *fleet pool* are not spent. You have 3, so each system may hold 3 of your ships, not counting fighters.

ti4-tutorial-strategy = Strategy cards
ti4-tutorial-strategy-round = A round begins with the *strategy phase*, in which players pick cards. Then comes the *action phase*, in turns, and the *status phase*, which scores.
ti4-tutorial-strategy-pick = A *strategy card* is a strong action, used once a round. The lowest number plays first. Pick *Leadership*, which gives command tokens.
ti4-tutorial-strategy-second = With three or four players, everyone takes two cards. Pick *Technology*.
ti4-tutorial-strategy-primary = You hold number 1, so you start. A turn is one action, and playing a strategy card is a *strategic action*. Play *Technology*.
ti4-tutorial-strategy-research = You get the card's *primary* ability: a free technology. Research *Gravity Drive*. It needs one blue technology, which you have.
ti4-tutorial-strategy-follow = A rival has played Politics. Everyone else may use its *secondary* ability, for a strategy token. Press *Follow* to draw 2 action cards.
ti4-tutorial-strategy-decline = Now a rival has played Trade. You have one strategy token left, and following is optional. *Decline* this one.
ti4-tutorial-strategy-turns = Turns go round until everyone has *passed*. You cannot pass before you have played all your strategy cards.

ti4-tutorial-battle = A battle
ti4-tutorial-battle-enemy = The Xxcha hold Saudor, with a cruiser and one infantry. Moving in among a rival's ships starts a *space combat*.
ti4-tutorial-battle-attack = Press that system, then *All ships*. The table shows your chances before you commit. Press *Move*.
ti4-tutorial-battle-dice = Each ship rolls a ten-sided die, and *hits* on its combat value or more: a cruiser on 7. Each side has scored one hit.
ti4-tutorial-battle-lose = Each hit destroys a unit, and *its owner chooses* which. Lose the *fighter*: that is what it is for.
ti4-tutorial-battle-land = Space is yours, so the *invasion* begins. *Land* all three infantry. They fight the defender with dice in the same way.
ti4-tutorial-battle-won = Saudor is yours. A battle gives no points by itself, so fight for what an objective needs. If one goes badly, you can *retreat* to a system of yours next door.

ti4-tutorial-deals = Trade and action cards
ti4-tutorial-deals-commodities = You have 3 *commodities*, which you cannot spend. Given to another player, they become *trade goods*, each worth 1 resource or 1 influence.
ti4-tutorial-deals-accept = The Hacan offer 3 of their commodities for 3 of yours, which makes you both richer. *Accept.*
ti4-tutorial-deals-offers = You make offers of your own here. In your turn you can trade once with each *neighbour*, and it does not use your action.
ti4-tutorial-deals-card = *Action cards* are one-time tricks. Some take your turn's action, as this one does. Play *Mining Initiative*.
ti4-tutorial-deals-planet = It gives trade goods equal to one planet's resources. Choose *Jord*, for 4.
ti4-tutorial-deals-reactions = Your hand is here. Most cards answer some event, such as a battle. You need not watch for it: *the table asks* whenever you can play one.

ti4-tutorial-status = Scoring objectives
ti4-tutorial-status-objectives = The *objectives* are here. Anyone can score each public one once, and you have a secret one too. Plan every round around them.
ti4-tutorial-status-ships = *Intimidate Council* asks for ships in two systems next to Mecatol Rex, in the centre. You have a cruiser here, and another beside it.
ti4-tutorial-status-pass = Objectives are scored in the *status phase*, once everyone has passed. Your rivals have, so *Pass*.
ti4-tutorial-status-score = Each round you may score one public objective and one secret one. Press *Score*.
ti4-tutorial-status-tokens = You gain 2 command tokens, and a third as Sol. You may rearrange all three pools. Keep *at least 3 in the fleet pool* and some for tactics, and confirm.
ti4-tutorial-status-fresh = Your first point! A new objective is revealed, tokens leave the map and planets are readied. The next round begins.

ti4-tutorial-throne = The council and the throne
ti4-tutorial-throne-rex = It is round 6, and you have 8 points. *Mecatol Rex*, the old capital, is guarded by the *custodians*. Whoever removes them gains a point.
ti4-tutorial-throne-move = Fly there: press *Mecatol Rex*, then *All ships*, then *Move*.
ti4-tutorial-throne-custodians = The custodians leave for *6 influence*. Your three planets have just that. *Pay.*
ti4-tutorial-throne-land = *Land* both infantry to take the planet.
ti4-tutorial-throne-pass = That makes 9 points. With the custodians gone, every round ends with an *agenda phase*. *Pass* to get there.
ti4-tutorial-throne-tokens = The status phase comes first, and readies your planets. Keep at least 3 tokens in the fleet pool, and *confirm*.
ti4-tutorial-throne-council = The council votes on two *agendas*, which can change the rules. If this one passes, everyone who voted for it gains a point.
ti4-tutorial-throne-vote = Your planets' influence is your votes: 12, against a rival's 3. Vote *For*, with all your planets.
ti4-tutorial-throne-crowned = *Ten points*, and the throne is yours at once. A real game takes a few hours, but it is saved after every move.

ti4-first-game-setup = Place your starting units on your home planets. The *suggested* layout is a good one.
ti4-first-game-round = *Strategy phase:* pick two cards, one at a time. The lowest number plays first. Technology, Trade and Leadership are good at the start.
ti4-first-game-action-phase = *Action phase:* one action a turn. Send each carrier with infantry to nearby planets, play your strategy cards, produce at home last, and then pass.
ti4-first-game-strategy-cards = A rival has played a strategy card. You may use its *secondary* ability, usually for a token from your strategy pool.
ti4-first-game-command-tokens = *Tactic* tokens activate systems, *fleet* tokens limit your ships in a system, and *strategy* tokens follow rivals' cards. Tactics run out first.
ti4-first-game-technology = A *technology* is yours for good. Each coloured symbol on it needs a technology of that colour that you already own.
ti4-first-game-invasion = *Invasion:* land ground forces to take planets. One infantry takes an empty planet. A defended one is fought for with dice.
ti4-first-game-production = *Production:* add units and pay in resources. Early on, carriers and infantry win the most planets.
ti4-first-game-space-cannon = Your PDS has a *space cannon*, which may fire at ships in the active system. It costs nothing, though your rival may mind.
ti4-first-game-space-combat = In a *combat* each unit rolls a die, and hits on its combat value or more. Rounds go on until one side is gone or retreats.
ti4-first-game-retreat = A *retreat* is announced before the dice. You still fight this round, and then the survivors leave.
ti4-first-game-losses = You choose your own *losses*. Let a dreadnought sustain damage first, and then lose the cheapest units.
ti4-first-game-abilities = You have a card or an ability that can be used *right now*. Read it, and use it or keep it for a better moment.
ti4-first-game-transactions = Players can *trade* with their neighbours. Swapping commodities one for one gives both sides trade goods.
ti4-first-game-status-phase = *Status phase:* players score objectives, a new one is revealed, and tokens and planets are refreshed. Read the new objective now.
ti4-first-game-objectives = You can *score an objective*. Only one public objective can be scored in each status phase, so try never to miss one.
ti4-first-game-agenda-phase = *Agenda phase:* vote on two agendas with your planets' influence. Planets spent on the first cannot vote on the second. All are readied afterwards.
