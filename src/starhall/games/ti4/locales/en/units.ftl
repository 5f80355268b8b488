### The names and help of Twilight Imperium's units. A unit upgrade and its technology share one id.

## Unit types

ti4-name-flagship = Flagship
ti4-help-flagship = Your faction's mighty one-of-a-kind ship, with an ability of its own. You can have only one at a time.

ti4-name-war_sun = War Sun
ti4-help-war_sun = A battle station that you can build only once you own its technology. It switches off other players' planetary shields in its system.

ti4-name-dreadnought = Dreadnought
ti4-help-dreadnought = A heavy warship that can survive a hit and bombard planets.

ti4-name-carrier = Carrier
ti4-help-carrier = It takes your infantry and fighters across the galaxy, but it fights poorly.

ti4-name-cruiser = Cruiser
ti4-help-cruiser = A fast, affordable warship, good for raids and for reaching distant systems.

ti4-name-destroyer = Destroyer
ti4-help-destroyer = A cheap, fast escort that shoots at fighters as a space combat opens.

ti4-name-fighter = Fighter
ti4-help-fighter = A cheap little ship that takes hits for your bigger ones. It uses capacity rather than a place in your fleet pool.

ti4-name-infantry = Infantry
ti4-help-infantry = Your ground forces, which take planets and defend them. In space, each one uses 1 capacity.

ti4-name-pds = PDS
ti4-help-pds = A planetary defence system shields its planet from bombardment and fires at ships and landing forces. A planet can hold two.

ti4-name-space_dock = Space Dock
ti4-help-space_dock = It produces your new units when you activate its system. A planet can hold one.

## Units and their upgrades

ti4-name-carrier_1 = Carrier I
ti4-help-carrier_1 = It carries up to 4 fighters and infantry, in any mix.

ti4-name-carrier_2 = Carrier II
ti4-help-carrier_2 = Your carriers move 2 instead of 1 and carry 6 units instead of 4.

ti4-name-cruiser_1 = Cruiser I
ti4-help-cruiser_1 = It moves 2 and hits on 7 or more, but carries nothing.

ti4-name-cruiser_2 = Cruiser II
ti4-help-cruiser_2 = Your cruisers hit on 6 instead of 7, move 3 instead of 2, and can each carry 1 unit.

ti4-name-destroyer_1 = Destroyer I
ti4-help-destroyer_1 = Its anti-fighter barrage rolls 2 dice, and each 9 or more destroys a fighter.

ti4-name-destroyer_2 = Destroyer II
ti4-help-destroyer_2 = Your destroyers hit on 8 instead of 9. Their anti-fighter barrage rolls 3 dice and hits on 6 or more.

ti4-name-dreadnought_1 = Dreadnought I
ti4-help-dreadnought_1 = It hits on 5 or more, in combat and in bombardment. It can sustain damage and carry 1 unit.

ti4-name-dreadnought_2 = Dreadnought II
ti4-help-dreadnought_2 = Your dreadnoughts move 2 instead of 1 and are safe from the Direct Hit card.

ti4-name-fighter_1 = Fighter I
ti4-help-fighter_1 = You get two for 1 resource. They cannot move on their own, so a ship must carry them.

ti4-name-fighter_2 = Fighter II
ti4-help-fighter_2 = Your fighters hit on 8 instead of 9 and can move 2 on their own. Each one that your capacity does not cover takes a place in your fleet pool.

ti4-name-infantry_1 = Infantry I
ti4-help-infantry_1 = You get two for 1 resource. They hit on 8 or more in ground combat.

ti4-name-infantry_2 = Infantry II
ti4-help-infantry_2 = Your infantry hit on 7 instead of 8. Roll a die for each one destroyed: on 6 or more, it returns to a planet you control in your home system as your next turn begins.

ti4-name-pds_1 = PDS I
ti4-help-pds_1 = It shields its planet from bombardment, and its space cannon hits on 6 or more.

ti4-name-pds_2 = PDS II
ti4-help-pds_2 = Your PDS hit on 5 instead of 6. They can also fire at ships in adjacent systems, even through wormholes.

ti4-name-space_dock_1 = Space Dock I
ti4-help-space_dock_1 = It can produce as many units at once as its planet has resources, plus 2. Up to 3 of your fighters in its system need no capacity.

ti4-name-space_dock_2 = Space Dock II
ti4-help-space_dock_2 = Each of your docks can produce as many units at once as its planet has resources, plus 4 instead of 2. Up to 3 of your fighters in its system still need no capacity.

## Unit abilities

ti4-name-anti_fighter_barrage = Anti-Fighter Barrage
ti4-help-anti_fighter_barrage = In the first round of a space combat, this unit fires before the combat rolls. Each hit destroys one of your opponent's fighters.

ti4-name-bombardment = Bombardment
ti4-help-bombardment = Before your ground forces land, this unit may fire at one planet in the active system. Each hit destroys one of the defender's ground forces there.

ti4-name-planetary_shield = Planetary Shield
ti4-help-planetary_shield = This unit's planet cannot be bombarded. Another player's war sun in the system switches the shield off.

ti4-name-production = Production
ti4-help-production = At the end of your tactical action in this unit's system, you may buy up to this many units. You cannot produce ships while another player has ships there.

ti4-name-space_cannon = Space Cannon
ti4-help-space_cannon = After the movement step in its system, this unit may fire at the active player's ships or, on your turn, at one other player's. It may also fire at ground forces landing on its planet.

ti4-name-sustain_damage = Sustain Damage
ti4-help-sustain_damage = This unit can cancel one hit by becoming damaged. It fights on at full strength, but cannot do so again until it is repaired, usually in the status phase.
