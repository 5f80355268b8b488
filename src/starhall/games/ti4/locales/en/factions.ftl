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
