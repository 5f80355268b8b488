### The action cards: when each may be played, and what it does.
### A key that ends in -printed replaces its namesake when the errata are off.

## Played as an action

ti4-name-cripple_defenses = Cripple Defenses
ti4-timing-cripple_defenses = As an action
ti4-help-cripple_defenses = Pick another player's planet. Every PDS on it is destroyed.

ti4-name-economic_initiative = Economic Initiative
ti4-timing-economic_initiative = As an action
ti4-help-economic_initiative = All your cultural planets become ready again.

ti4-name-focused_research = Focused Research
ti4-timing-focused_research = As an action
ti4-help-focused_research = Pay 4 trade goods and research a technology. You still need its prerequisites.

ti4-name-frontline_deployment = Frontline Deployment
ti4-timing-frontline_deployment = As an action
ti4-help-frontline_deployment = Add 3 free infantry to one of your planets.

ti4-name-ghost_ship = Ghost Ship
ti4-timing-ghost_ship = As an action
ti4-help-ghost_ship = Add a free destroyer to a system with a wormhole. It cannot be a home system or hold another player's ships.

ti4-name-industrial_initiative = Industrial Initiative
ti4-timing-industrial_initiative = As an action
ti4-help-industrial_initiative = Each of your industrial planets earns you 1 trade good.

ti4-name-insubordination = Insubordination
ti4-timing-insubordination = As an action
ti4-help-insubordination = Another player of your choice loses 1 token from their tactic pool.

ti4-name-lucky_shot = Lucky Shot
ti4-timing-lucky_shot = As an action
ti4-help-lucky_shot = Pick another player's destroyer, cruiser or dreadnought in a system where you control a planet. It is destroyed, and cannot sustain the damage.

ti4-name-mining_initiative = Mining Initiative
ti4-timing-mining_initiative = As an action
ti4-help-mining_initiative = Pick one of your planets, ready or not, and get as many trade goods as it has resources. This does not exhaust it.

ti4-name-plague = Plague
ti4-timing-plague = As an action
ti4-help-plague = Pick another player's planet and roll a die for every infantry on it. Each 6 or more destroys one.

ti4-name-reactor_meltdown = Reactor Meltdown
ti4-timing-reactor_meltdown = As an action
ti4-help-reactor_meltdown = Pick another player's space dock outside the home systems. It is destroyed.

ti4-name-repeal_law = Repeal Law
ti4-timing-repeal_law = As an action
ti4-help-repeal_law = Pick a law that is in force. It is discarded.

ti4-name-rise_of_a_messiah = Rise of a Messiah
ti4-timing-rise_of_a_messiah = As an action
ti4-help-rise_of_a_messiah = Every one of your planets gets 1 free infantry.

ti4-name-signal_jamming = Signal Jamming
ti4-timing-signal_jamming = As an action
ti4-help-signal_jamming = Pick another player, and a system that holds or is next to one of your ships; it cannot be a home system. A command token from their reinforcements goes there.

ti4-name-spy = Spy
ti4-timing-spy = As an action
ti4-help-spy = Steal a random action card from a player of your choice.

ti4-name-tactical_bombardment = Tactical Bombardment
ti4-timing-tactical_bombardment = As an action
ti4-help-tactical_bombardment = Pick a system where you have a unit with Bombardment. All other players' planets there become exhausted.

ti4-name-unexpected_action = Unexpected Action
ti4-timing-unexpected_action = As an action
ti4-help-unexpected_action = Send one of your command tokens on the board back to your reinforcements. You can then activate that system again, or move ships out of it.

ti4-name-unstable_planet = Unstable Planet
ti4-timing-unstable_planet = As an action
ti4-help-unstable_planet = A hazardous planet of your choice becomes exhausted, and up to 3 infantry on it are destroyed.
ti4-help-unstable_planet-printed = Pick a hazardous planet with at least 3 infantry. It becomes exhausted, and 3 of them are destroyed.

ti4-name-uprising = Uprising
ti4-timing-uprising = As an action
ti4-help-uprising = Pick another player's ready planet outside the home systems. It becomes exhausted, and you get as many trade goods as it has resources.

ti4-name-war_effort = War Effort
ti4-timing-war_effort = As an action
ti4-help-war_effort = Add a free cruiser to a system where you have a ship.

## Played against another card

ti4-name-sabotage = Sabotage
ti4-timing-sabotage = When another player plays an action card
ti4-help-sabotage = Their card is discarded with no effect. You cannot stop another Sabotage this way.

## The strategy and status phases

ti4-name-summit = Summit
ti4-timing-summit = As the strategy phase begins
ti4-help-summit = You get 2 command tokens, for any pools you like.

ti4-name-public_disgrace = Public Disgrace
ti4-timing-public_disgrace = When another player picks a strategy card
ti4-help-public_disgrace = They must put that card back and pick a different one, if there is another left.

ti4-name-political_stability = Political Stability
ti4-timing-political_stability = When strategy cards are returned in the status phase
ti4-help-political_stability = You keep the strategy cards you hold for the next round, and pick none in its strategy phase.

## Activation and movement

ti4-name-flank_speed = Flank Speed
ti4-timing-flank_speed = After you activate a system
ti4-help-flank_speed = All your ships can move 1 further in this tactical action.

ti4-name-in_the_silence_of_space = In the Silence of Space
ti4-timing-in_the_silence_of_space = After you activate a system
ti4-help-in_the_silence_of_space = Pick a system. In this tactical action, your ships that start there can fly past other players' ships.

ti4-name-lost_star_chart = Lost Star Chart
ti4-timing-lost_star_chart = After you activate a system
ti4-help-lost_star_chart = For this tactical action, all alpha and beta wormholes lead to one another.

ti4-name-upgrade = Upgrade
ti4-timing-upgrade = After you activate a system where you have a cruiser
ti4-help-upgrade = One of your cruisers already in that system becomes a dreadnought, for free.

ti4-name-experimental_battlestation = Experimental Battlestation
ti4-timing-experimental_battlestation = After another player moves ships into the active system
ti4-help-experimental_battlestation = One of your space docks in or next to that system fires at that player's ships as a space cannon. It rolls 3 dice and hits on 5 or more.

ti4-name-maneuvering_jets = Maneuvering Jets
ti4-timing-maneuvering_jets = Before you assign hits from a space cannon
ti4-help-maneuvering_jets = You dodge 1 hit of this volley.

## Combat

ti4-name-morale_boost = Morale Boost
ti4-timing-morale_boost = As a round of combat begins
ti4-help-morale_boost = All your combat rolls are 1 higher this round.

ti4-name-emergency_repairs = Emergency Repairs
ti4-timing-emergency_repairs = As a round of combat begins or ends
ti4-help-emergency_repairs = All your damaged units in the active system are repaired.

ti4-name-fighter_prototype = Fighter Prototype
ti4-timing-fighter_prototype = As the first round of a space combat begins
ti4-help-fighter_prototype = Your fighters' combat rolls are 2 higher this round.

ti4-name-skilled_retreat = Skilled Retreat
ti4-timing-skilled_retreat = As a round of space combat begins
ti4-help-skilled_retreat = Your whole fleet slips away to an adjacent system with no other player's ships, and the combat is a draw. A command token from your reinforcements goes there too.

ti4-name-intercept = Intercept
ti4-timing-intercept = After your opponent announces a retreat
ti4-help-intercept = Their ships must stay and fight: there is no retreat for them this round.

ti4-name-shields_holding = Shields Holding
ti4-timing-shields_holding = Before you assign hits in a space combat
ti4-help-shields_holding = Your shields absorb up to 2 of the hits against your ships.

ti4-name-direct_hit = Direct Hit
ti4-timing-direct_hit = After another player's ship sustains damage from your hit
ti4-help-direct_hit = That ship is destroyed. The hit may have come from your units or from one of your abilities.
ti4-help-direct_hit-printed = That ship is destroyed. The hit must have come from your units.

ti4-name-courageous_to_the_end = Courageous to the End
ti4-timing-courageous_to_the_end = After you lose a ship in a space combat
ti4-help-courageous_to_the_end = Roll 2 dice, with no modifiers. For each that reaches the lost ship's combat value, your opponent destroys one of their own ships, which cannot sustain the damage.

ti4-name-salvage = Salvage
ti4-timing-salvage = After you win a space combat
ti4-help-salvage = You take all the loser's commodities, and they become your trade goods.

## Invasion

ti4-name-bunker = Bunker
ti4-timing-bunker = As an invasion begins
ti4-help-bunker = In this invasion, every bombardment roll against your planets is 4 lower.

ti4-name-disable = Disable
ti4-timing-disable = As you begin to invade a system with another player's PDS
ti4-help-disable = For this invasion, your opponents' PDS can neither fire nor shield their planets.

ti4-name-parley = Parley
ti4-timing-parley = After another player commits ground forces to your planet
ti4-help-parley = The forces sent to that planet go back into space, and cannot land elsewhere in this action.

ti4-name-fire_team = Fire Team
ti4-timing-fire_team = After you roll in a ground combat
ti4-help-fire_team = Pick any of the dice you just rolled, and roll them again.

ti4-name-infiltrate = Infiltrate
ti4-timing-infiltrate = When you take a planet
ti4-help-infiltrate = You capture its structures instead of destroying them: each PDS and space dock there is swapped for one of yours.

ti4-name-reparations = Reparations
ti4-timing-reparations = After another player takes one of your planets
ti4-help-reparations = Pick one of their planets to exhaust, and one of yours to ready.

## The agenda phase

ti4-name-ancient_burial_sites = Ancient Burial Sites
ti4-timing-ancient_burial_sites = As the agenda phase begins
ti4-help-ancient_burial_sites = Pick a player. All their cultural planets become exhausted.

ti4-name-veto = Veto
ti4-timing-veto = When an agenda is revealed, before any riders
ti4-timing-veto-printed = After an agenda is revealed
ti4-help-veto = That agenda is thrown out, and the next one in the deck takes its place.

ti4-name-assassinate_representative = Assassinate Representative
ti4-timing-assassinate_representative = After an agenda is revealed
ti4-help-assassinate_representative = A player of your choice has no vote on this agenda.

ti4-name-distinguished_councilor = Distinguished Councilor
ti4-timing-distinguished_councilor = After you cast your votes
ti4-help-distinguished_councilor = The outcome you backed gets 5 more votes from you.

ti4-name-bribery = Bribery
ti4-timing-bribery = After the speaker's turn to vote
ti4-help-bribery = Pay as many trade goods as you like. Each buys 1 more vote for the outcome you already backed.
ti4-help-bribery-printed = Pay as many trade goods as you like. Each buys 1 more vote, for whichever outcome you choose.

ti4-name-confusing_legal_text = Confusing Legal Text
ti4-timing-confusing_legal_text = When an agenda elects you
ti4-help-confusing_legal_text = Name another player, who is elected in your place.

## Riders

ti4-name-construction_rider = Construction Rider
ti4-timing-construction_rider = After an agenda is revealed
ti4-help-construction_rider = Give up your vote on this agenda and call its outcome instead. If you are right, add a free space dock to one of your planets.

ti4-name-diplomacy_rider = Diplomacy Rider
ti4-timing-diplomacy_rider = After an agenda is revealed
ti4-help-diplomacy_rider = Give up your vote on this agenda and call its outcome instead. If you are right, pick a system where you control a planet: everyone else puts a command token there from their reinforcements.

ti4-name-imperial_rider = Imperial Rider
ti4-timing-imperial_rider = After an agenda is revealed
ti4-help-imperial_rider = Give up your vote on this agenda and call its outcome instead. If you are right, you get 1 victory point.

ti4-name-leadership_rider = Leadership Rider
ti4-timing-leadership_rider = After an agenda is revealed
ti4-help-leadership_rider = Give up your vote on this agenda and call its outcome instead. If you are right, you get 3 command tokens.

ti4-name-politics_rider = Politics Rider
ti4-timing-politics_rider = After an agenda is revealed
ti4-help-politics_rider = Give up your vote on this agenda and call its outcome instead. If you are right, you take 3 action cards and become the speaker.

ti4-name-technology_rider = Technology Rider
ti4-timing-technology_rider = After an agenda is revealed
ti4-help-technology_rider = Give up your vote on this agenda and call its outcome instead. If you are right, you research a technology for free.

ti4-name-trade_rider = Trade Rider
ti4-timing-trade_rider = After an agenda is revealed
ti4-help-trade_rider = Give up your vote on this agenda and call its outcome instead. If you are right, you get 5 trade goods.

ti4-name-warfare_rider = Warfare Rider
ti4-timing-warfare_rider = After an agenda is revealed
ti4-help-warfare_rider = Give up your vote on this agenda and call its outcome instead. If you are right, add a free dreadnought to a system where you have a ship.
