new_frontiers-tutorial = Learn New Frontiers, from your home colony to the final score.

new_frontiers-tutorial-round = Actions and developments
new_frontiers-tutorial-round-home = You grow an empire from this *home colony*, adding worlds and developments. The most *victory points* (VP) wins. Press any tile to read it.
new_frontiers-tutorial-round-credits = You pay for developments and worlds with *credits*. You start with 3.
new_frontiers-tutorial-round-actions = In your turn you select an *action* that nobody has taken this round. Everyone performs it, but you go first, and only you get its *bonus*.
new_frontiers-tutorial-round-develop = Press the ringed action, *Develop*, and confirm it in the bar at the bottom. Everyone may buy a development, and you pay 1 less.
new_frontiers-tutorial-round-buy = This is the market. A tile has its cost at the top left, and its VP at the top right. Buy *Space Marines*, for 1 credit after your bonus.
new_frontiers-tutorial-round-powers = A tile in your empire gives you its *powers* for the rest of the game. Space Marines adds 2 military, which conquers worlds.
new_frontiers-tutorial-round-track = Your rivals took actions that help only themselves: *Retreat* for 2 credits, and *Send Envoys* for 1 VP and first place on this track, which sets the order of play.

new_frontiers-tutorial-worlds = Exploring and settling
new_frontiers-tutorial-worlds-explore = A world is first explored, and later settled. Select *Explore*.
new_frontiers-tutorial-worlds-pick = Seven worlds come out of the bag, and each player takes one. *Pick any.*
new_frontiers-tutorial-worlds-second = Your bonus is a second world, once everyone has had one. *Pick another.*
new_frontiers-tutorial-worlds-plan = An *explored world*, such as this one from an earlier round, is only a plan. It has no powers and no VP until you settle it.
new_frontiers-tutorial-worlds-colonists = A rival has selected Settle. Everyone either takes 2 *colonists*, or settles a world with 1 or 2 of them. You have one.
new_frontiers-tutorial-worlds-settle = Settle *Gem World*. It takes your colonist and 2 credits.
new_frontiers-tutorial-worlds-colony = It is now a *colony*, with its powers and VP. You gained it from a rival's action, so keep colonists and credits ready for such chances.

new_frontiers-tutorial-conquest = Conquest
new_frontiers-tutorial-conquest-red = A red circle marks a *military world*. It is conquered, not paid for, and its number is its *defense*.
new_frontiers-tutorial-conquest-military = Your *military* is 2, enough for a defense of 2 or less. It is never spent, and credits cannot make up a shortfall.
new_frontiers-tutorial-conquest-settle = A conquest needs colonists too, and you have run out. Select *Settle*: its bonus gives you one first.
new_frontiers-tutorial-conquest-conquer = Conquer *Avian Uplift Race*.
new_frontiers-tutorial-conquest-windfall = A coloured halo marks a *windfall world*. It gets a *good* as soon as it is settled. The next chapter shows what goods are for.

new_frontiers-tutorial-goods = Goods
new_frontiers-tutorial-goods-worlds = A circle filled with colour marks a *production colony*. It gets a good in every Produce action, if it is empty.
new_frontiers-tutorial-goods-produce = Select *Produce*. As a bonus you fill a windfall colony too, and take the credits that gathered on the tile while nobody chose it.
new_frontiers-tutorial-goods-sell = A rival has selected Trade/Consume, so you may sell one good: blue for 1 credit, brown 2, green 3, yellow 4. Sell the *green good*.
new_frontiers-tutorial-goods-consume = Then you must use your *consume powers*. Your home colony turns one good into 1 VP. Pick either good.
new_frontiers-tutorial-goods-chips = You have a *VP chip*. Selling pays for your growth early on, and consuming wins points later.

new_frontiers-tutorial-ending = The end of the game
new_frontiers-tutorial-ending-meters = It is now round 12. These meters show the *four endings*: an 8th colony, an 11th development space, under 5 colonists in the pool, or no VP chips left.
new_frontiers-tutorial-ending-large = A *large development* costs 9 and has "?" for its VP, as it scores for the rest of your empire. This one rewards Genes and military colonies.
new_frontiers-tutorial-ending-settle = You lead, with seven colonies, so end the game now. Select *Settle*.
new_frontiers-tutorial-ending-eighth = Settle *Asteroid Belt* as your eighth colony. The round is still played to its end.
new_frontiers-tutorial-ending-score = You win! Your score adds up *colonies*, *developments*, *chips* and *"?" tiles*. Press a score at any time to see its parts.

new_frontiers-first-game-round = Select an *action*. Everyone performs it, and you get the bonus. Explore and Develop are good ways to start.
new_frontiers-first-game-explore = *Explore:* everyone takes one of seven worlds. Pick one that you can soon pay for or conquer.
new_frontiers-first-game-develop = *Develop:* everyone may buy one development. You may also pass, and save your credits for a world.
new_frontiers-first-game-settle = *Settle:* take 2 colonists, or settle an explored world. That takes colonists, and either credits or enough military.
new_frontiers-first-game-produce = *Produce:* each empty production colony gets a good. The selector also fills a windfall colony, and takes the tile's credits.
new_frontiers-first-game-trade = *Trade:* everyone may sell one good. Blue gives 1 credit, brown 2, green 3 and yellow 4. Consuming follows.
new_frontiers-first-game-consume = *Consume:* you must use your consume powers, each once, in any order. They turn goods into VP and credits.
new_frontiers-first-game-envoys = Two actions help only their selector. *Retreat* gives 2 credits. *Send Envoys* gives 1 VP and first place in the order.
new_frontiers-first-game-end = This is the *last round*. Credits will only break a tie, so turn what you can into VP.
