### The promissory notes: when each may be played, and what it does. "You" is whoever holds the note.
### A key that ends in -printed replaces its namesake when the errata are off.

ti4-name-promissory_note = Promissory note
ti4-help-promissory_note = A favour that its issuer can trade away, one note in a transaction, but never use. Whoever holds it may play it or trade it on. Once played, it returns to the issuer, unless it says that it stays face up.

## In each player's colour

ti4-name-ceasefire = Ceasefire
ti4-timing-ceasefire = After the issuer activates a system where you have a unit
ti4-help-ceasefire = The issuer cannot move anything into that system in this action. Units that are already there can still fire, invade and produce.

ti4-name-political_secret = Political Secret
ti4-timing-political_secret = When an agenda is revealed
ti4-help-political_secret = Until this agenda is done, the issuer cannot vote, play action cards or choose to use faction abilities.

ti4-name-support_for_the_throne = Support for the Throne
ti4-timing-support_for_the_throne = As soon as you receive it
ti4-help-support_for_the_throne = It goes face up, and you get 1 victory point. You lose the point and the note if you activate a system where the issuer has a unit, or if the issuer is eliminated.

ti4-name-trade_agreement = Trade Agreement
ti4-timing-trade_agreement = When the issuer replenishes commodities
ti4-help-trade_agreement = You take all the issuer's commodities, as trade goods. You need not be neighbours.

## Of the factions

ti4-name-stymie = Stymie
ti4-timing-stymie = As an action
ti4-help-stymie = Lay it face up. The Arborec cannot produce in or next to any non-home system where you have a unit. It goes back if you activate a system where the issuer has a unit.

ti4-name-creuss_iff = Creuss IFF
ti4-timing-creuss_iff = As your turn begins
ti4-help-creuss_iff = Place or move the alpha or beta Creuss wormhole token. It goes to a system where you control a planet, or to any non-home system free of other players' ships.

ti4-name-trade_convoys = Trade Convoys
ti4-timing-trade_convoys = As an action
ti4-help-trade_convoys = Lay it face up. You can make transactions with any player, neighbour or not. It goes back if you activate a system where the issuer has a unit.

ti4-name-research_agreement = Research Agreement
ti4-timing-research_agreement = After Jol-Nar researches a technology that is not a faction's own
ti4-help-research_agreement = You get that technology too, for free and with no prerequisites.

ti4-name-cybernetic_enhancements = Cybernetic Enhancements
ti4-timing-cybernetic_enhancements = As your turn begins
ti4-help-cybernetic_enhancements = The L1Z1X lose a token from their strategy pool, and you gain one in yours. They must have one to lose.

ti4-name-war_funding = War Funding
ti4-timing-war_funding = As a round of your space combat begins
ti4-help-war_funding = Letnev loses 2 trade goods, or all that they have. In this round, you can reroll any of your dice once.

ti4-name-promise_of_protection = Promise of Protection
ti4-timing-promise_of_protection = As an action
ti4-help-promise_of_protection = Lay it face up. The Mentak cannot use Pillage against you. It goes back if you activate a system where the issuer has a unit.

ti4-name-fires_of_the_gashlai = Fires of the Gashlai
ti4-timing-fires_of_the_gashlai = As an action
ti4-help-fires_of_the_gashlai = Muaat loses a token from their fleet pool, and you get the War Sun technology, for free and with no prerequisites.

ti4-name-gift_of_prescience = Gift of Prescience
ti4-timing-gift_of_prescience = As the strategy phase ends
ti4-help-gift_of_prescience = Lay it face up. In this round your initiative is 0, and the Naalu's is that of their strategy card. It goes back as the status phase ends.

ti4-name-antivirus = Antivirus
ti4-timing-antivirus = As your combat begins, against anyone
ti4-help-antivirus = Lay it face up. The Nekro Virus cannot use Technological Singularity against you. It goes back if you activate a system where the issuer has a unit.

ti4-name-raghs_call = Ragh's Call
ti4-timing-raghs_call = After you land ground forces on a planet
ti4-help-raghs_call = All the Saar's ground forces there move to another planet that the Saar control, which you choose. Their structures stay.

ti4-name-tekklar_legion = Tekklar Legion
ti4-timing-tekklar_legion = As your ground combat begins
ti4-help-tekklar_legion = Your combat rolls are 1 higher for the whole combat. If you are fighting Sardakk N'orr, theirs are also 1 lower.

ti4-name-military_support = Military Support
ti4-timing-military_support = As Sol's turn begins
ti4-help-military_support = Sol loses a token from their strategy pool, if they have one. Either way, you may add 2 free infantry to one of your planets.

ti4-name-acquiescence = Acquiescence
ti4-timing-acquiescence = As the strategy phase ends
ti4-help-acquiescence = Swap one of your strategy cards for one of the Winnu's, choosing both.

ti4-name-political_favor = Political Favor
ti4-timing-political_favor = When an agenda is revealed
ti4-timing-political_favor-printed = After an agenda is revealed
ti4-help-political_favor = The Xxcha lose a token from their strategy pool, and the agenda is thrown out for the next one in the deck. They must have a token to lose.

ti4-name-greyfire_mutagen = Greyfire Mutagen
ti4-timing-greyfire_mutagen = After anyone activates a system
ti4-help-greyfire_mutagen = For this tactical action, the Yin cannot use their faction abilities or faction technologies. Their flagship still works.

ti4-name-spy_net = Spy Net
ti4-timing-spy_net = As your turn begins
ti4-help-spy_net = Look at the Yssaril's action cards, and take the one you want.
