### The agendas. One that is voted for or against has a text for each outcome; an election has one help.

ti4-name-law = Law
ti4-name-directive = Directive

## What the vote decides

ti4-vote-for_against = For or against
ti4-vote-player = Elect a player
ti4-vote-planet = Elect a planet
ti4-vote-cultural_planet = Elect a cultural planet
ti4-vote-hazardous_planet = Elect a hazardous planet
ti4-vote-industrial_planet = Elect an industrial planet
ti4-vote-non_home_planet_not_mecatol = Elect a planet other than a home planet or Mecatol Rex
ti4-vote-law = Elect a law
ti4-vote-scored_secret_objective = Elect a scored secret objective

## Laws, for or against

ti4-name-anti_intellectual_revolution = Anti-Intellectual Revolution
ti4-for-anti_intellectual_revolution = Each time you research a technology, you must destroy one of your ships other than a fighter.
ti4-against-anti_intellectual_revolution = As the next strategy phase begins, everyone exhausts as many of their planets as they own technologies.

ti4-name-conventions_of_war = Conventions of War
ti4-for-conventions_of_war = Nobody can bombard a cultural planet.
ti4-against-conventions_of_war = Everyone who voted against loses all their action cards.

ti4-name-enforced_travel_ban = Enforced Travel Ban
ti4-for-enforced_travel_ban = Ships cannot travel through alpha or beta wormholes.
ti4-against-enforced_travel_ban = Every PDS in or next to a system with a wormhole is destroyed.

ti4-name-executive_sanctions = Executive Sanctions
ti4-for-executive_sanctions = Nobody can hold more than 3 action cards.
ti4-against-executive_sanctions = Everyone loses one action card at random.

ti4-name-fleet_regulations = Fleet Regulations
ti4-for-fleet_regulations = No fleet pool can hold more than 4 tokens.
ti4-against-fleet_regulations = Everyone's fleet pool gains 1 token from their reinforcements.

ti4-name-homeland_defense_act = Homeland Defense Act
ti4-for-homeland_defense_act = Your planets are no longer limited to 2 PDS each.
ti4-against-homeland_defense_act = Everyone destroys one of their own PDS.

ti4-name-publicize_weapon_schematics = Publicize Weapon Schematics
ti4-for-publicize_weapon_schematics = Once anyone owns the War Sun technology, everyone may research it without prerequisites. No war sun can sustain damage.
ti4-against-publicize_weapon_schematics = Everyone who owns the War Sun technology loses all their action cards.

ti4-name-regulated_conscription = Regulated Conscription
ti4-for-regulated_conscription = When you produce fighters or infantry, 1 resource buys only one unit instead of two.
ti4-against-regulated_conscription = Nothing happens.

ti4-name-representative_government = Representative Government
ti4-for-representative_government = Planets no longer give votes. Everyone has a single vote on each agenda instead.
ti4-against-representative_government = As the next strategy phase begins, everyone who voted against exhausts all their cultural planets.

ti4-name-shared_research = Shared Research
ti4-for-shared_research = Everyone's ships can cross nebulae.
ti4-against-shared_research = Everyone who can puts a command token from their reinforcements in their own home system.

ti4-name-wormhole_reconstruction = Wormhole Reconstruction
ti4-for-wormhole_reconstruction = All alpha and beta wormholes lead to one another.
ti4-against-wormhole_reconstruction = Everyone puts a command token from their reinforcements in each wormhole system where they have a ship.

## Laws that elect a player

ti4-name-committee_formation = Committee Formation
ti4-help-committee_formation = The elected player keeps this card. Before a later vote to elect a player, they may discard it to skip the vote and name the winner themselves.

ti4-name-imperial_arbiter = Imperial Arbiter
ti4-help-imperial_arbiter = The elected player keeps this card. As a strategy phase ends, they may discard it to swap one strategy card with another player, choosing both cards.

ti4-name-minister_of_commerce = Minister of Commerce
ti4-help-minister_of_commerce = Whenever the elected player refills their commodities, they also get 1 trade good for each of their neighbours.

ti4-name-minister_of_exploration = Minister of Exploration
ti4-help-minister_of_exploration = The elected player gets 1 trade good for every planet they take from now on.

ti4-name-minister_of_industry = Minister of Industry
ti4-help-minister_of_industry = Whenever the elected player places a space dock, they may use Production in that system at once, paying as usual.

ti4-name-minister_of_peace = Minister of Peace
ti4-help-minister_of_peace = The elected player keeps this card. After anyone activates a system that holds someone else's units, they may discard it to end that turn at once.

ti4-name-minister_of_policy = Minister of Policy
ti4-help-minister_of_policy = The elected player takes 1 extra action card as each status phase ends.

ti4-name-minister_of_sciences = Minister of Sciences
ti4-help-minister_of_sciences = The elected player pays no resources for either ability of the Technology strategy card. The secondary ability still costs a token.

ti4-name-minister_of_war = Minister of War
ti4-help-minister_of_war = The elected player keeps this card. After one of their actions, they may discard it to send one of their command tokens from the board back to their reinforcements. They may then take another action.

ti4-name-prophecy_of_ixth = Prophecy of Ixth
ti4-help-prophecy_of_ixth = The elected player's fighters add 1 to their combat rolls. This law is discarded as soon as that player uses Production and builds fewer than 2 fighters.

ti4-name-shard_of_the_throne = Shard of the Throne
ti4-help-shard_of_the_throne = The elected player gets this card and 1 victory point. Win a combat against its holder, and you take both the card and the point from them.

ti4-name-the_crown_of_emphidia = The Crown of Emphidia
ti4-help-the_crown_of_emphidia = The elected player gets this card and 1 victory point. Capture a planet in its holder's home system, and you take both the card and the point from them.

ti4-name-the_crown_of_thalnos = The Crown of Thalnos
ti4-help-the_crown_of_thalnos = In every combat round, the elected player may reroll any of their dice. Each unit that rerolls and scores no hit with it is destroyed.

## Laws that elect a planet

ti4-name-core_mining = Core Mining
ti4-help-core_mining = One infantry on the elected planet is destroyed. From now on, the planet has 2 more resources.

ti4-name-demilitarized_zone = Demilitarized Zone
ti4-help-demilitarized_zone = Every unit on the elected planet is destroyed. From now on, no unit can land, be produced or be placed there.

ti4-name-holy_planet_of_ixth = Holy Planet of Ixth
ti4-help-holy_planet_of_ixth = Whoever controls the elected planet gets 1 victory point, which changes hands along with the planet. Units there cannot use Production.

ti4-name-research_team_biotic = Research Team: Biotic
ti4-help-research_team_biotic = When researching, whoever controls the elected planet may exhaust this card to skip one green prerequisite. The planet itself is not exhausted.

ti4-name-research_team_cybernetic = Research Team: Cybernetic
ti4-help-research_team_cybernetic = When researching, whoever controls the elected planet may exhaust this card to skip one yellow prerequisite. The planet itself is not exhausted.

ti4-name-research_team_propulsion = Research Team: Propulsion
ti4-help-research_team_propulsion = When researching, whoever controls the elected planet may exhaust this card to skip one blue prerequisite. The planet itself is not exhausted.

ti4-name-research_team_warfare = Research Team: Warfare
ti4-help-research_team_warfare = When researching, whoever controls the elected planet may exhaust this card to skip one red prerequisite. The planet itself is not exhausted.

ti4-name-senate_sanctuary = Senate Sanctuary
ti4-help-senate_sanctuary = From now on, the elected planet has 2 more influence.

ti4-name-terraforming_initiative = Terraforming Initiative
ti4-help-terraforming_initiative = From now on, the elected planet has 1 more resource and 1 more influence.

## The law that elects an objective

ti4-name-classified_document_leaks = Classified Document Leaks
ti4-help-classified_document_leaks = The elected secret objective becomes public, so everyone else can score it too. If nobody has scored a secret objective, the next agenda replaces this one.

## Directives, for or against

ti4-name-arms_reduction = Arms Reduction
ti4-for-arms_reduction = Everyone keeps at most 2 dreadnoughts and 4 cruisers of their choice. The rest of those ships are destroyed.
ti4-against-arms_reduction = As the next strategy phase begins, everyone exhausts all their planets with a technology specialty.

ti4-name-economic_equality = Economic Equality
ti4-for-economic_equality = Everyone loses all their trade goods, then gets 5.
ti4-against-economic_equality = Everyone loses all their trade goods.

ti4-name-incentive_program = Incentive Program
ti4-for-incentive_program = An extra stage I public objective is revealed from the deck.
ti4-against-incentive_program = An extra stage II public objective is revealed from the deck.

ti4-name-ixthian_artifact = Ixthian Artifact
ti4-for-ixthian_artifact = The speaker rolls a die: on 6 or more, everyone may research 2 technologies for free. On 5 or less, every unit in Mecatol Rex's system is destroyed, and everyone destroys 3 of their own units in each adjacent system.
ti4-against-ixthian_artifact = Nothing happens.

ti4-name-mutiny = Mutiny
ti4-for-mutiny = Everyone who voted for it gets 1 victory point.
ti4-against-mutiny = Everyone who voted for it loses 1 victory point.

ti4-name-new_constitution = New Constitution
ti4-for-new_constitution = Every law in force is discarded. As the next strategy phase begins, everyone exhausts their planets in their own home system. If no law is in force, the next agenda replaces this one before the vote.
ti4-against-new_constitution = Nothing happens.

ti4-name-seed_of_an_empire = Seed of an Empire
ti4-for-seed_of_an_empire = Whoever has the most victory points gets 1 more. In a tie, all the tied players do.
ti4-against-seed_of_an_empire = Whoever has the fewest victory points gets 1 more. In a tie, all the tied players do.

ti4-name-swords_to_plowshares = Swords to Plowshares
ti4-for-swords_to_plowshares = Half the infantry on every planet are destroyed, rounding up. Everyone gets 1 trade good for each infantry they lost.
ti4-against-swords_to_plowshares = Everyone adds 1 free infantry to each of their planets.

ti4-name-unconventional_measures = Unconventional Measures
ti4-for-unconventional_measures = Everyone who voted for it takes 2 action cards.
ti4-against-unconventional_measures = Everyone who voted for it loses all their action cards.

ti4-name-wormhole_research = Wormhole Research
ti4-for-wormhole_research = Everyone with a ship in a wormhole system may research a technology for free. Then every ship in a system with an alpha or beta wormhole is destroyed.
ti4-against-wormhole_research = Everyone who voted against loses 1 command token from a pool of their choice.

## Directives that elect

ti4-name-archived_secret = Archived Secret
ti4-help-archived_secret = The elected player takes a new secret objective.

ti4-name-public_execution = Public Execution
ti4-help-public_execution = The elected player loses all their action cards and has no vote for the rest of this agenda phase. If they are the speaker, the player to their left takes over.

ti4-name-colonial_redistribution = Colonial Redistribution
ti4-help-colonial_redistribution = Every unit on the elected planet is destroyed. Its controller names a player with the fewest victory points, who may add 1 free infantry there and so take the planet.

ti4-name-compensated_disarmament = Compensated Disarmament
ti4-help-compensated_disarmament = All ground forces on the elected planet are destroyed. Its controller gets 1 trade good for each of them.

ti4-name-judicial_abolishment = Judicial Abolishment
ti4-help-judicial_abolishment = The elected law is struck down and discarded. If no law is in force, the next agenda replaces this one.

ti4-name-miscount_disclosed = Miscount Disclosed
ti4-help-miscount_disclosed = The elected law is put to a new vote, as if it had just been revealed. If no law is in force, the next agenda replaces this one.
