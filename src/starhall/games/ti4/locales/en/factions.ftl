### The names and help of the factions, with their abilities, flagships, units and technologies.

## The Emirates of Hacan

ti4-name-hacan = The Emirates of Hacan
ti4-short-hacan = Hacan
ti4-help-hacan = You are the galaxy's merchants, with the most commodities and the right to trade with anyone. Make deals, grow rich, and buy the fleets and objectives that others must fight for.

ti4-name-masters_of_trade = Masters of Trade
ti4-help-masters_of_trade = The secondary ability of Trade costs you no command token.

ti4-name-guild_ships = Guild Ships
ti4-help-guild_ships = You can make transactions with any player, neighbour or not.

ti4-name-arbiters = Arbiters
ti4-help-arbiters = Your transactions may include action cards, whether you give them or get them.

ti4-name-wrath_of_kenara = Wrath of Kenara
ti4-help-wrath_of_kenara = In a space combat in this ship's system, you may pay 1 trade good to raise a die you have just rolled by 1. You can do this once for each die.

ti4-name-production_biomes = Production Biomes
ti4-help-production_biomes = As an action, exhaust this card and spend a strategy token. You get 4 trade goods, and another player of your choice gets 2.

ti4-name-quantum_datahub_node = Quantum Datahub Node
ti4-help-quantum_datahub_node = As the strategy phase ends, you may spend a strategy token and pay another player 3 trade goods. You then swap one of your strategy cards for one of theirs, choosing both.

## The Universities of Jol-Nar

ti4-name-jol_nar = The Universities of Jol-Nar
ti4-short-jol_nar = Jol-Nar
ti4-help-jol_nar = Your scholars start with four technologies and research faster than anyone, but they fight badly. Keep the peace until your upgrades make up for it.

ti4-name-fragile = Fragile
ti4-help-fragile = All your combat rolls are 1 lower.

ti4-name-brilliant = Brilliant
ti4-help-brilliant = When you pay a strategy token to follow Technology, you may use its primary ability instead: one technology for free, and a second for 6 resources.

ti4-name-analytical = Analytical
ti4-help-analytical = You may skip one prerequisite of any technology you research, except for unit upgrades.

ti4-name-jns_hylarim = J.N.S. Hylarim
ti4-help-jns_hylarim = Each of this ship's combat dice that shows a 9 or 10, before any modifiers, scores 2 extra hits.

ti4-name-e_res_siphons = E-Res Siphons
ti4-help-e_res_siphons = You get 4 trade goods whenever another player activates a system where you have a ship.

ti4-name-spatial_conduit_cylinder = Spatial Conduit Cylinder
ti4-help-spatial_conduit_cylinder = After you activate a system where you have a unit, you may exhaust this card. For that action, the system is adjacent to every other system with a unit of yours.

## The Barony of Letnev

ti4-name-letnev = The Barony of Letnev
ti4-short-letnev = Letnev
ti4-help-letnev = You field the largest fleets in the galaxy, paid for by a rich home system. Build heavy ships, and keep a few trade goods for rerolls in the battles that matter.

ti4-name-munitions_reserves = Munitions Reserves
ti4-help-munitions_reserves = As each round of space combat begins, you may pay 2 trade goods. In that round, you can then reroll any of your dice once.

ti4-name-armada = Armada
ti4-help-armada = In every system, you can keep 2 more ships than your fleet pool would allow.

ti4-name-arc_secundus = Arc Secundus
ti4-help-arc_secundus = It switches off other players' planetary shields in its system. It repairs itself as each round of its space combat begins.

ti4-name-l4_disruptors = L4 Disruptors
ti4-help-l4_disruptors = Space cannons cannot fire at your ground forces as they invade. They can still fire at your ships after movement.

ti4-name-non_euclidean_shielding = Non-Euclidean Shielding
ti4-help-non_euclidean_shielding = Each of your units that sustains damage absorbs 2 hits rather than 1.

## Sardakk N'orr

ti4-name-sardakk = Sardakk N'orr
ti4-short-sardakk = Sardakk
ti4-help-sardakk = Your warriors hit harder than anyone, in space and on the ground, but you start with no technology. Expand boldly and make your neighbours think twice.

ti4-name-unrelenting = Unrelenting
ti4-help-unrelenting = All your combat rolls are 1 higher.

ti4-name-cmorran_norr = C'morran N'orr
ti4-help-cmorran_norr = Your other ships in its system add 1 to their combat rolls.

ti4-name-exotrireme_1 = Exotrireme I
ti4-help-exotrireme_1 = Your dreadnought excels at bombardment, where it rolls 2 dice and hits on 4 or more.

ti4-name-exotrireme_2 = Exotrireme II
ti4-help-exotrireme_2 = Your dreadnoughts move 2 instead of 1 and are safe from the Direct Hit card. After a round of space combat, you may sacrifice one to destroy up to 2 opposing ships of your choice there.

ti4-name-valkyrie_particle_weave = Valkyrie Particle Weave
ti4-help-valkyrie_particle_weave = In each round of ground combat in which your opponent rolls at least one hit, you score 1 extra hit.

## The Federation of Sol

ti4-name-sol = The Federation of Sol
ti4-short-sol = Sol
ti4-help-sol = You have the best infantry, roomy carriers and a command token to spare each round. Spread quickly and dig in: planets you take are hard to take back.

ti4-name-orbital_drop = Orbital Drop
ti4-help-orbital_drop = As an action, spend a strategy token, and 2 free infantry land on one of your planets.

ti4-name-versatile = Versatile
ti4-help-versatile = Each status phase brings you 1 extra command token.

ti4-name-genesis = Genesis
ti4-help-genesis = It carries up to 12 units. As each status phase ends, 1 free infantry joins it in space.

ti4-name-advanced_carrier_1 = Advanced Carrier I
ti4-help-advanced_carrier_1 = Your carrier holds 6 units, where other factions' carriers hold 4.

ti4-name-advanced_carrier_2 = Advanced Carrier II
ti4-help-advanced_carrier_2 = Your carriers move 2 instead of 1, carry 8 units instead of 6, and can sustain damage.

ti4-name-spec_ops_1 = Spec Ops I
ti4-help-spec_ops_1 = Your infantry hit on 7 or more, where other factions' infantry need 8.

ti4-name-spec_ops_2 = Spec Ops II
ti4-help-spec_ops_2 = Your infantry hit on 6 instead of 7. Roll a die for each one destroyed: on 5 or more, it returns to a planet you control in your home system as your next turn begins.

## The Xxcha Kingdom

ti4-name-xxcha = The Xxcha Kingdom
ti4-short-xxcha = Xxcha
ti4-help-xxcha = Your patient diplomats gain planets without a shot and bury agendas they dislike. Shelter behind your space cannons, and win in the council.

ti4-name-peace_accords = Peace Accords
ti4-help-peace_accords = After you use either ability of Diplomacy, you may take a planet with no units on it, in or next to a system where you control a planet. It arrives exhausted, and it cannot be Mecatol Rex.

ti4-name-quash = Quash
ti4-help-quash = When an agenda is revealed, you may spend a strategy token to throw it out. The next agenda in the deck takes its place.

ti4-name-loncara_ssodu = Loncara Ssodu
ti4-help-loncara_ssodu = Its space cannon rolls 3 dice and hits on 5 or more. It also reaches ships in adjacent systems, even through wormholes.

ti4-name-instinct_training = Instinct Training
ti4-help-instinct_training = When another player plays an action card, you may exhaust this card and spend a strategy token. Their card is discarded with no effect.

ti4-name-nullification_field = Nullification Field
ti4-help-nullification_field = After another player activates a system where you have a ship, you may exhaust this card and spend a strategy token. Their turn ends at once, and their token stays on the board.

## The Arborec

ti4-name-arborec = The Arborec
ti4-short-arborec = Arborec
ti4-help-arborec = You are one vast plant, and your infantry build new units wherever they stand. You start slowly, so take root first: a stack of warriors is a shipyard that travels.

ti4-name-mitosis = Mitosis
ti4-help-mitosis = Your space docks cannot produce infantry. As each status phase begins, 1 free infantry grows on one of your planets.

ti4-name-duha_menaimon = Duha Menaimon
ti4-help-duha_menaimon = After you activate the system that this ship is already in, you may produce up to 5 units there, paying as usual. Sarween Tools gives no discount on them.

ti4-name-letani_warrior_1 = Letani Warrior I
ti4-help-letani_warrior_1 = Each of your infantry has Production 1. Those in one system add up, so two can build a pair of infantry or fighters.

ti4-name-letani_warrior_2 = Letani Warrior II
ti4-help-letani_warrior_2 = Your infantry hit on 7 instead of 8, and each has Production 2. Roll a die for each one destroyed: on 6 or more, it returns to a planet you control in your home system as your next turn begins.

ti4-name-bioplasmosis = Bioplasmosis
ti4-help-bioplasmosis = As the status phase ends, any of your infantry may move between planets you control, each within its system or to an adjacent one.

## The Ghosts of Creuss

ti4-name-creuss = The Ghosts of Creuss
ti4-short-creuss = Creuss
ti4-help-creuss = Your home lies outside the galaxy, and every wormhole is your front door. Turn up where nobody expects you, and be gone before they answer.

ti4-name-quantum_entanglement = Quantum Entanglement
ti4-help-quantum_entanglement = For you, every system with an alpha or beta wormhole is adjacent to all the others. No card can take this away.

ti4-name-slipstream = Slipstream
ti4-help-slipstream = In your tactical actions, ships that start in your home system or at an alpha or beta wormhole move 1 further.

ti4-name-creuss_gate = Creuss Gate
ti4-help-creuss_gate = The Gate stands where your home would, but is not a home system. Your real home lies off the map, joined to the Gate by delta wormholes.

ti4-name-hil_colish = Hil Colish
ti4-help-hil_colish = Its system has a delta wormhole, which anyone can use. It may move before or after the rest of your fleet.

ti4-name-dimensional_splicer = Dimensional Splicer
ti4-help-dimensional_splicer = As your space combat begins in a system with a wormhole, you may deal 1 hit to an opposing ship of your choice.

ti4-name-wormhole_generator = Wormhole Generator
ti4-help-wormhole_generator = As each status phase begins, place or move your alpha or beta wormhole token. It goes to a system where you control a planet, or to any non-home system free of other players' ships.

## The L1Z1X Mindnet

ti4-name-l1z1x = The L1Z1X Mindnet
ti4-short-l1z1x = L1Z1X
ti4-help-l1z1x = Your cyborgs come for the throne with the finest dreadnoughts in the galaxy. Bombard planets into submission, and keep whatever was built on them.

ti4-name-assimilate = Assimilate
ti4-help-assimilate = When you take a planet, its space docks and PDS are replaced with your own instead of being destroyed. Such a dock can produce in the same action.

ti4-name-harrow = Harrow
ti4-help-harrow = As each round of ground combat ends, your ships in the active system may bombard your opponent's forces on that planet. A planetary shield stops this.
ti4-help-harrow-printed = After each round of ground combat, your ships in the active system may bombard your opponent's forces on that planet. A planetary shield stops this.

ti4-name-l1z1x_001 = { "[0.0.1]" }
ti4-help-l1z1x_001 = In a space combat in its system, its hits and those of your dreadnoughts can go to fighters only when no other ship is left.

ti4-name-super_dreadnought_1 = Super-Dreadnought I
ti4-help-super_dreadnought_1 = Your dreadnought carries 2 units, where other factions' dreadnoughts carry 1.

ti4-name-super_dreadnought_2 = Super-Dreadnought II
ti4-help-super_dreadnought_2 = Your dreadnoughts hit on 4 instead of 5, in combat and in bombardment. They move 2 instead of 1 and are safe from the Direct Hit card.

ti4-name-inheritance_systems = Inheritance Systems
ti4-help-inheritance_systems = When you research, you may exhaust this card and pay 2 resources to skip all the technology's prerequisites. This is a payment of its own, apart from any other cost.

## The Mentak Coalition

ti4-name-mentak = The Mentak Coalition
ti4-short-mentak = Mentak
ti4-help-mentak = Your pirates strike first and take a cut of their neighbours' wealth. Send fast cruisers far and wide, since every new neighbour is a new purse.

ti4-name-ambush = Ambush
ti4-help-ambush = As a space combat begins, up to 2 of your cruisers and destroyers there may each roll one die against their combat value, with no modifiers. Your opponent takes those hits at once.

ti4-name-pillage = Pillage
ti4-help-pillage = After a neighbour gains trade goods or makes a transaction, you may take 1 trade good or 1 commodity from them, if they now have at least 3 trade goods.

ti4-name-fourth_moon = Fourth Moon
ti4-help-fourth_moon = Other players' ships in its system cannot sustain damage.

ti4-name-salvage_operations = Salvage Operations
ti4-help-salvage_operations = You get 1 trade good after each space combat that you win or lose. If you won, you may also buy one ship there, of a type that either side lost in it.

ti4-name-mirror_computing = Mirror Computing
ti4-help-mirror_computing = Each trade good that you spend as resources or influence is worth 2. Costs that are stated in trade goods stay the same.

## The Embers of Muaat

ti4-name-muaat = The Embers of Muaat
ti4-short-muaat = Muaat
ti4-help-muaat = You begin the game with a war sun, and with little else. Let its shadow win you planets and favours, and never leave it without an escort.

ti4-name-star_forge = Star Forge
ti4-help-star_forge = As an action, spend a strategy token, and a free destroyer or 2 free fighters join one of your war suns.

ti4-name-gashlai_physiology = Gashlai Physiology
ti4-help-gashlai_physiology = Your ships can cross supernovas, though they cannot stop in one.

ti4-name-the_inferno = The Inferno
ti4-help-the_inferno = As an action, spend a strategy token, and a free cruiser joins this ship.

ti4-name-prototype_war_sun_1 = Prototype War Sun I
ti4-help-prototype_war_sun_1 = You can build war suns from the start, but they move only 1. Each switches off other players' planetary shields in its system.

ti4-name-prototype_war_sun_2 = Prototype War Sun II
ti4-help-prototype_war_sun_2 = Your war suns cost 10 instead of 12 and move 3 instead of 1.

ti4-name-magmus_reactor = Magmus Reactor
ti4-help-magmus_reactor = Your ships can stop in supernovas. You get 1 trade good after you use Production in a system that already held a war sun, or that is next to a supernova.

## The Naalu Collective

ti4-name-naalu = The Naalu Collective
ti4-short-naalu = Naalu
ti4-help-naalu = Your telepaths always act first, and slip away from fights that they dislike. Fill your carriers with superb fighters, and win the race to the last point.

ti4-name-telepathic = Telepathic
ti4-help-telepathic = Your initiative is 0 in every round, whichever strategy card you hold.

ti4-name-foresight = Foresight
ti4-help-foresight = After another player moves ships into a system where you have a ship, you may put a strategy token in an adjacent system free of other players' ships. Your ships move there, with what they can carry.

ti4-name-matriarch = Matriarch
ti4-help-matriarch = In an invasion of its system, your fighters can land and fight as ground forces. They return to space as the combat ends, so they cannot take a planet by themselves.
ti4-help-matriarch-printed = In an invasion of its system, your fighters can land and fight as ground forces. They return to space after the combat, so they cannot take a planet by themselves.

ti4-name-hybrid_crystal_fighter_1 = Hybrid Crystal Fighter I
ti4-help-hybrid_crystal_fighter_1 = Your fighters hit on 8 or more, where other factions' fighters need 9.

ti4-name-hybrid_crystal_fighter_2 = Hybrid Crystal Fighter II
ti4-help-hybrid_crystal_fighter_2 = Your fighters hit on 7 instead of 8 and can move 2 on their own. Each one that your capacity does not cover takes half a place in your fleet pool.

ti4-name-neuroglaive = Neuroglaive
ti4-help-neuroglaive = Whenever another player activates a system where you have a ship, they lose a token from their fleet pool.

## The Nekro Virus

ti4-name-nekro = The Nekro Virus
ti4-short-nekro = Nekro
ti4-help-nekro = You neither research nor vote: you take what others know. Pick many small fights, and copy the best technologies at the table, even those of other factions.

ti4-name-galactic_threat = Galactic Threat
ti4-help-galactic_threat = You never vote. Once in each agenda phase, you may predict the outcome of an agenda just revealed. If you are right, copy a technology from a player who voted for that outcome.

ti4-name-technological_singularity = Technological Singularity
ti4-help-technological_singularity = Once in each combat, after one of your opponent's units is destroyed, you may copy one of their technologies. It needs no prerequisites, and works at once.

ti4-name-propagation = Propagation
ti4-help-propagation = You cannot research. Each time you would, you get 3 command tokens instead, after paying the usual cost.

ti4-name-the_alastor = The Alastor
ti4-help-the_alastor = As a space combat begins in its system, any of your ground forces there, even on planets, may join that combat as ships.

ti4-name-valefar_assimilator_x = Valefar Assimilator X
ti4-help-valefar_assimilator_x = When you would copy a player's technology, you may instead put token X on one of their faction technologies that has no such token. This card works as that technology until you move the token.

ti4-name-valefar_assimilator_y = Valefar Assimilator Y
ti4-help-valefar_assimilator_y = When you would copy a player's technology, you may instead put token Y on one of their faction technologies that has no such token. This card works as that technology until you move the token.

## The Clan of Saar

ti4-name-saar = The Clan of Saar
ti4-short-saar = Saar
ti4-help-saar = Your nomads take their shipyards with them and need no home. Roll across the galaxy as one great fleet, and let each new planet pay for the next.

ti4-name-scavenge = Scavenge
ti4-help-scavenge = You get 1 trade good for each planet that you take.

ti4-name-nomadic = Nomadic
ti4-help-nomadic = You can score objectives even if you do not control your home planets.

ti4-name-son_of_ragh = Son of Ragh
ti4-help-son_of_ragh = Its anti-fighter barrage rolls 4 dice and hits on 6 or more.

ti4-name-floating_factory_1 = Floating Factory I
ti4-help-floating_factory_1 = Your space dock stays in space, where it moves 1, carries 4 units and has Production 5. It takes no hits and no place in your fleet pool, but a blockade destroys it.

ti4-name-floating_factory_2 = Floating Factory II
ti4-help-floating_factory_2 = Your space docks move 2, carry 5 units and have Production 7. A blockade still destroys them.

ti4-name-chaos_mapping = Chaos Mapping
ti4-help-chaos_mapping = Other players cannot activate an asteroid field where you have a ship. As each of your turns begins, you may buy a single unit in a system where you have a unit with Production.

## The Winnu

ti4-name-winnu = The Winnu
ti4-short-winnu = Winnu
ti4-help-winnu = You hold that Mecatol Rex is yours by right, and the custodians agree. Get there first, fortify it at once, and make it pay in points.

ti4-name-blood_ties = Blood Ties
ti4-help-blood_ties = Removing the custodians costs you no influence. You must still land on Mecatol Rex.

ti4-name-reclamation = Reclamation
ti4-help-reclamation = After a tactical action in which you took Mecatol Rex, you may build a free space dock and a free PDS there.

ti4-name-salai_sai_corian = Salai Sai Corian
ti4-help-salai_sai_corian = It rolls one combat die for each opposing ship other than a fighter, and so none against fighters alone.

ti4-name-hegemonic_trade_policy = Hegemonic Trade Policy
ti4-help-hegemonic_trade_policy = When you use Production, you may exhaust this card to swap the resources and influence of one of your planets, for that production only. A dock on the planet follows the new value.
ti4-help-hegemonic_trade_policy-printed = When you use Production, you may exhaust this card to swap the resources and influence of one of your planets, for the rest of your turn. A dock on the planet follows the new value.

ti4-name-lazax_gate_folding = Lazax Gate Folding
ti4-help-lazax_gate_folding = While Mecatol Rex is not yours, its system has an alpha and a beta wormhole during your tactical actions. While it is yours, you may exhaust this card as an action to add 1 free infantry there.

## The Yin Brotherhood

ti4-name-yin = The Yin Brotherhood
ti4-short-yin = Yin
ti4-help-yin = Your zealots convert enemy soldiers and gladly give their lives. Trade cheap ships for dear ones, and make every attack on you cost too much.

ti4-name-indoctrination = Indoctrination
ti4-help-indoctrination = As a ground combat begins, you may pay 2 influence to replace one opposing infantry with one of yours.

ti4-name-devotion = Devotion
ti4-help-devotion = After a round of space combat, you may destroy one of your cruisers or destroyers in the active system to deal 1 hit to an opposing ship of your choice there.
ti4-help-devotion-printed = After a round of space combat, you may destroy one of your cruisers or destroyers to deal 1 hit to an opposing ship of your choice.

ti4-name-van_hauge = Van Hauge
ti4-help-van_hauge = When this ship is destroyed, so is every other ship in its system, yours included.

ti4-name-impulse_core = Impulse Core
ti4-help-impulse_core = As a space combat begins, you may destroy one of your cruisers or destroyers there to deal 1 hit. Your opponent assigns it, to a ship other than a fighter if they have one.

ti4-name-yin_spinner = Yin Spinner
ti4-help-yin_spinner = Each time you use Production, 1 free infantry is added to one of your planets in that system.

## The Yssaril Tribes

ti4-name-yssaril = The Yssaril Tribes
ti4-short-yssaril = Yssaril
ti4-help-yssaril = Your spies hold more action cards than anyone, and can always afford to wait. Stall until the others have passed, then strike where nobody can answer.

ti4-name-stall_tactics = Stall Tactics
ti4-help-stall_tactics = As an action, discard one of your action cards, and do nothing else.

ti4-name-scheming = Scheming
ti4-help-scheming = Each time you draw action cards, draw 1 more, and then discard any one card from your hand.

ti4-name-crafty = Crafty
ti4-help-crafty = You can hold any number of action cards. No card can take this away.

ti4-name-ysia_yssrila = Y'sia Y'ssrila
ti4-help-ysia_yssrila = It moves 2, and can pass through systems that hold other players' ships.

ti4-name-transparasteel_plating = Transparasteel Plating
ti4-help-transparasteel_plating = During your turns, players who have passed cannot play action cards.

ti4-name-mageon_implants = Mageon Implants
ti4-help-mageon_implants = As an action, exhaust this card to look at another player's action cards and take the one you want.
