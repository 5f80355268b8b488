### The strategy cards: why to pick each, and its two abilities.
### A key that ends in -printed replaces its namesake when the errata are off.

ti4-name-leadership = Leadership
ti4-help-leadership = Pick it to stock up on command tokens and to act first.
ti4-primary-leadership = You get 3 command tokens. You may then buy more, at 3 influence each.
ti4-secondary-leadership = You may buy command tokens, at 3 influence each. This costs no strategy token.

ti4-name-diplomacy = Diplomacy
ti4-help-diplomacy = Pick it to keep a system safe and to use planets twice.
ti4-primary-diplomacy = Pick a system where you control a planet, other than Mecatol Rex's. Everyone else puts a command token there from their reinforcements, so they cannot activate it. Then ready up to 2 of your planets, anywhere.
ti4-primary-diplomacy-printed = Pick a system where you control a planet, other than Mecatol Rex's. Everyone else puts a command token there from their reinforcements, so they cannot activate it. Then ready all your planets in that system.
ti4-secondary-diplomacy = For a strategy token, you may ready up to 2 of your planets.

ti4-name-politics = Politics
ti4-help-politics = Pick it to draw action cards and to decide who picks first next round.
ti4-primary-politics = Name a new speaker, who may be you but not the current one. Take 2 action cards. Then peek at the next 2 agendas, and send each to the top or the bottom of the deck, in the order you like.
ti4-secondary-politics = For a strategy token, you may take 2 action cards.

ti4-name-construction = Construction
ti4-help-construction = Pick it to build space docks and PDS.
ti4-primary-construction = Build a free space dock or PDS on one of your planets. Then build a free PDS, on the same planet or another of yours.
ti4-secondary-construction = You may move a token from your strategy pool to any system. If you do, you can build a free space dock or PDS on one of your planets there.

ti4-name-trade = Trade
ti4-help-trade = Pick it to earn trade goods and to have favours to sell.
ti4-primary-trade = You get 3 trade goods and refill your commodities. Then name any other players you like, and they refill theirs for free.
ti4-secondary-trade = For a strategy token, you may refill your commodities.

ti4-name-warfare = Warfare
ti4-help-warfare = Pick it to move a fleet twice or to activate a system again.
ti4-primary-warfare = Take one of your command tokens off the board and into any of your pools. Then rearrange your tokens among the three pools as you like.
ti4-secondary-warfare = For a strategy token, you may produce at one space dock in your home system, paying as usual. This does not activate the system.

ti4-name-technology = Technology
ti4-help-technology = Pick it to research a technology for free, and perhaps a second.
ti4-primary-technology = Research a technology for free. You may then research a second for 6 resources.
ti4-secondary-technology = For a strategy token and 4 resources, you may research a technology.

ti4-name-imperial = Imperial
ti4-help-imperial = Pick it to score extra points, above all while you hold Mecatol Rex.
ti4-primary-imperial = You may score one public objective now, if you meet it and control all your home planets. Then you get 1 victory point if Mecatol Rex is yours, or a new secret objective if it is not.
ti4-secondary-imperial = For a strategy token, you may take a new secret objective.
