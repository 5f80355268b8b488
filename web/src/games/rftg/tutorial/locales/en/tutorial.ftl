rftg-tutorial = Learn Race for the Galaxy, from the first card to the final score.

rftg-tutorial-round = Cards and a round
rftg-tutorial-round-tableau = You build an empire by placing cards in front of you: this is your *tableau*. It starts with one world. The most *victory points* (VP) wins.
rftg-tutorial-round-hand = This is your *hand*. A card can be placed, or discarded to pay for another, so cards are your money too. Press any card to read it.
rftg-tutorial-round-phases = There are no turns. Each round, everyone secretly picks one of five *phases*. All play the phases that were picked, and you get a *bonus* in your own.
rftg-tutorial-round-explore = Start by getting more cards. Press the ringed action card, *Explore +1 +1*, and then Confirm.
rftg-tutorial-round-keep = In Explore everyone sees 2 cards and keeps 1. With your bonus you see 3 and keep 2. *Pick any two* and confirm.
rftg-tutorial-round-again = Your rival picked Explore too, so the other phases were skipped and a new round begins. At the end of a round you can keep at most *10 cards*.

rftg-tutorial-building = Developing and settling
rftg-tutorial-building-diamond = A diamond marks a *development*, and a circle a *world*. The number inside is its cost in cards. The hexagon shows its VP.
rftg-tutorial-building-develop = Developments are placed in the Develop phase, and whoever picks it pays 1 less. Pick *Develop*.
rftg-tutorial-building-marines = Everyone may now place one development. Choose *Space Marines* from your hand.
rftg-tutorial-building-pay = It costs 2, less your bonus. *Discard one card* to pay, but keep Gem World: you need it in a moment.
rftg-tutorial-building-settle = Your rival picked Settle, so you too may place a world. Using other players' phases is the heart of the game. Choose *Gem World*.
rftg-tutorial-building-pay-world = Gem World costs 2. *Discard any two cards.*
rftg-tutorial-building-powers = A placed card gives you *powers*, drawn down its left edge by the number of their phase. Space Marines adds 2 military in phase III, Settle.

rftg-tutorial-conquest = Conquest
rftg-tutorial-conquest-red = A red circle marks a *military world*. It is conquered, not paid for, and its number is its *defense*.
rftg-tutorial-conquest-military = Your *military* is 2. That conquers any world of defense 2 or less, for free. Cards cannot make up a shortfall.
rftg-tutorial-conquest-settle = Pick *Settle*. Its bonus draws you a card after you place a world.
rftg-tutorial-conquest-conquer = Rebel Base, with defense 6, is too strong for you. Conquer *Avian Uplift Race*.
rftg-tutorial-conquest-windfall = A coloured halo marks a *windfall world*. It gets a *good* as soon as it is placed. The next chapter shows what goods are for.

rftg-tutorial-goods = Goods
rftg-tutorial-goods-worlds = A circle filled with colour marks a *production world*. It gets a good in every Produce phase, if it is empty.
rftg-tutorial-goods-produce = Pick *Produce*. Its bonus also fills one empty windfall world.
rftg-tutorial-goods-full = Each of your three worlds holds a good, and has no room for a second. Goods can be *sold* for cards or *consumed* for VP.
rftg-tutorial-goods-trade = Only the player who picks *Consume: Trade* sells a good. It is the best way to refill your hand, so pick it.
rftg-tutorial-goods-sell = A blue good sells for 2 cards, brown for 3, green for 4 and yellow for 5. Sell the *green good*, Genes.
rftg-tutorial-goods-consume = Now everyone must use their *consume powers*. Earth's Lost Colony turns one good into 1 VP. Either good will do, so confirm.
rftg-tutorial-goods-chips = You have your first *VP chip*. Many empires win by producing in one round and consuming in the next.

rftg-tutorial-ending = The end of the game
rftg-tutorial-ending-twelve = It is now round 9. The game ends after a round in which someone's tableau reaches *12 cards*. You have 11.
rftg-tutorial-ending-pool = It also ends when the *pool* of VP chips runs out. The pool starts with 12 for each player.
rftg-tutorial-ending-six = A *development of cost 6* has "?" for its VP, as it scores for other cards in your tableau. This one scores for developments.
rftg-tutorial-ending-double = You have two goods, and Tourist World consumes two for 3 VP. Double that: pick *Consume: ×2 VP*.
rftg-tutorial-ending-federation = Your rival picked Develop. Place *Galactic Federation* as your twelfth card. It takes the rest of your hand.
rftg-tutorial-ending-score = You win! Your score adds up *placed cards*, *chips* and *developments of cost 6*. Press a score at any time to see its parts.

rftg-first-game-round = Pick an *action card*. Everyone plays its phase, and you get the bonus. Explore if you are short of cards, and Develop or Settle if you can afford one.
rftg-first-game-explore = *Explore:* everyone sees some new cards and keeps one or two. Cheap cards are best early on. Any card will do as payment.
rftg-first-game-develop = *Develop:* everyone may place one development, a card with a diamond. You may also pass, and keep your cards for later.
rftg-first-game-settle = *Settle:* everyone may place one world. A black circle is paid for with cards. A red one is free, if your military is at least its number.
rftg-first-game-military = Your powers give you *more than one way* to place this world. Each button says what its way costs.
rftg-first-game-paying = *Pay* by discarding cards from your hand. Give up those that you are least likely to place.
rftg-first-game-trade = *Trade:* sell one good for cards. Blue gives 2, brown 3, green 4 and yellow 5.
rftg-first-game-consume = *Consume:* everyone must use their consume powers, which turn goods into VP and cards. Without such a power, you keep your goods.
rftg-first-game-produce = *Produce:* each empty production world gets a good. Whoever picked the phase also fills one windfall world.
rftg-first-game-hand-limit = At the end of a round you keep at most *10 cards*. Discard the rest.
rftg-first-game-scoring = Watch for the end: a tableau of *12 cards*, or an empty *VP pool*. From now on, points matter more than powers.
