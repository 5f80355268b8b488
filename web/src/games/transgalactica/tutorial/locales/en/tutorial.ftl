transgalactica-tutorial = Learn Transgalactica, from the draft to the senate.

transgalactica-tutorial-start = Setting out
transgalactica-tutorial-start-goal = For *five rounds* you command a ship and its crew. You build outposts, climb tracks and complete missions. The most *victory points* (VP) wins.
transgalactica-tutorial-start-wealth = First everyone drafts a pair of *wealth cards*, which pay once, and an ability. Press the ringed pair, and then *Take*.
transgalactica-tutorial-start-ability = An *ability* sets you apart from your rivals. Take *Merchants*, who start two levels up the trade track.
transgalactica-tutorial-start-hold = There are three *resources*: ore for outposts, energy for flying, and aliens. A *credit* can stand in for ore or energy.
transgalactica-tutorial-start-income = Every round starts with *income*. Part of yours is 2 resources of your choice. Take those suggested, or any others.
transgalactica-tutorial-start-panel = Your *control panel* adds up next round's income. Press it, or anything else on the table, to read what it does.

transgalactica-tutorial-workers = Leading and following
transgalactica-tutorial-workers-crew = You have three *workers*: two captains and one crew member. Each works once a round.
transgalactica-tutorial-workers-spaces = In your turn a *captain* takes one of these eight spaces, and performs its *main action*. The space is then closed for the round.
transgalactica-tutorial-workers-mining = Place a captain on *Mining*. You take a new mining token, and then those in your panel's open slots pay.
transgalactica-tutorial-workers-followed = After a main action, each rival may *follow* with a worker, for a weaker *secondary action*. One has followed you.
transgalactica-tutorial-workers-follow = Now a rival leads Production. Following does not use your turn, and it is a crew member's main job. *Follow* with yours, for a step on that track.
transgalactica-tutorial-workers-trade = Place your second captain on *Trade*, and pay for a step on the trade track.
transgalactica-tutorial-workers-track = Each level of *trade* gives a marker for technologies or a new income. It also lets you build on better planets.
transgalactica-tutorial-workers-round = You had no workers left, and your rivals passed, so the round has ended. *Workers return*, and the next round starts with income.

transgalactica-tutorial-map = Planets and outposts
transgalactica-tutorial-map-ship = Your *ship* starts at the central planet. It moves one step along a route, for the energy shown on that route.
transgalactica-tutorial-map-explore = Press *Exploration*, then the planet *Verdana*, and confirm. You fly there for 1 energy, and build an *outpost* for 1 ore.
transgalactica-tutorial-map-token = The outpost woke a new crew member, and won the planet's *bonus token*. Using a token is a *free action*, with no worker. Use it now.
transgalactica-tutorial-map-planet = Verdana is an *action planet*. With an outpost there, you can spend a turn to send it any worker, for 1 credit and 1 VP. Send a crew member.
transgalactica-tutorial-map-production = Outposts also yield resources. Place a captain on *Production*: you climb its track, and collect from as many outposts as your level.
transgalactica-tutorial-map-collect = Green planets yield aliens, yellow energy and purple ore. The central one yields any. *Take* one resource.
transgalactica-tutorial-map-kinds = There are two more types. *Mining planets* pay whenever you mine. *Wild planets*, like this one, pay income, but keep a crew member for good.

transgalactica-tutorial-cards = Technologies and missions
transgalactica-tutorial-cards-tracks = Your *level* on a track opens the cards beside it. Technology opens lasting powers, and politics opens missions.
transgalactica-tutorial-cards-technology = Press *Technology*, and choose a step with a card rather than two steps. Mark *Survey Industry*: its power is yours for the rest of the game.
transgalactica-tutorial-cards-politics = *Politics* works the same way. Choose a step with a mission, and take *Mission 4* into your log, which holds two.
transgalactica-tutorial-cards-mission = It requires trade 1, which you have, and costs 2 ore. Completing a mission is a free action. *Complete it*, for 2 VP and a credit.
transgalactica-tutorial-cards-slots = Politics also *opens slots* on your panel, for mining tokens and for income. A token in a closed slot waits until you reach its level.

transgalactica-tutorial-pirates = Pirates
transgalactica-tutorial-pirates-pirates = *Pirates* of strength 1 hold the planet Cinder, next to your ship. Nobody can build there until they are beaten.
transgalactica-tutorial-pirates-military = There are no dice: your military level must be at least their strength. Place a captain on *Military*, and pay for a step.
transgalactica-tutorial-pirates-fight = Pirates are fought while exploring. Press *Exploration*, then *Cinder*, and confirm: you fly, win and build in one go.
transgalactica-tutorial-pirates-lead = The pirates gave you 1 VP. And after every round, the highest *military* gains its lead in VP, while the lowest loses its gap.
transgalactica-tutorial-pirates-omni = One action is left to learn. For a credit or an alien, *Omni* copies any other action, even one whose space is taken.

transgalactica-tutorial-ending = The senate and the end
transgalactica-tutorial-ending-goals = It is the last round. You were dealt two secret *goals*, and the better one scores at the end. Let them guide you from the start.
transgalactica-tutorial-ending-decree = If you meet a *decree*, an unused crew member can take a seat in the senate, for good. This one asks for 3 outposts on action planets, and you have them.
transgalactica-tutorial-ending-senate = The first to meet a decree picks its reward. Press *Settlement Act*, then the *Office of Prestige* for 9 VP, and confirm. It is a free action.
transgalactica-tutorial-ending-pass = A round ends when everyone passes in a row. In a real game you would use your captains first, but you have enough to win. *Pass.*
transgalactica-tutorial-ending-score = You win! The final scoring added your better *goal*, 1 VP for each *credit*, and 1 VP for every 3 *resources*.

transgalactica-first-game-setup = *The draft:* you take one pair of wealth cards and one ability, in either order. Your two secret goals show what will score at the end.
transgalactica-first-game-resources = Choose your *resources*. Ore builds outposts, energy flies and arms your ship, and aliens pay for trade, wormholes and Omni.
transgalactica-first-game-income = *Income* opens each round. It comes from your tracks, wild planets and tokens, and from the empty spaces on your panel.
transgalactica-first-game-turn = *Your turn:* place a captain on a free action, send a worker to your action planet, or pass. Exploration is a good start, as outposts bring more crew.
transgalactica-first-game-following = You may *follow* this action for its weaker version. Use crew for that, and keep your captains for main actions.
transgalactica-first-game-free-actions = Before your turn ends you may take *free actions*: use a token, complete a mission or join the senate. Tokens keep, so there is no hurry.
transgalactica-first-game-exploration = *Exploration:* press a glowing planet. The table finds the route, and offers to fight and build there.
transgalactica-first-game-omni = Now *copy an action*. You may pick one whose space is taken, and you still pay its own cost.
transgalactica-first-game-clean-up = *Clean-up* ended the round: the top military gained VP and the bottom lost some, and workers returned. Fewer outposts now play first.
transgalactica-first-game-senate = Look at the *senate*. Its decrees pay well, each has only two seats, and a seat takes a crew member who has not worked this round.
transgalactica-first-game-scoring = This is the *last round*, with no income after it. Your better goal will score, with 1 VP for each credit and for every 3 resources.
