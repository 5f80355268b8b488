### The names and help of the technologies that every faction can research. Unit upgrades are in units.ftl.
### A key that ends in -printed replaces its namesake when the errata are off.

## Biotic

ti4-name-green = Biotic
ti4-help-green = Green technologies bring you action cards, command tokens and infantry. Each one you own meets one green prerequisite.

ti4-name-neural_motivator = Neural Motivator
ti4-help-neural_motivator = Your regular draw in each status phase is 2 action cards rather than 1.

ti4-name-dacxive_animators = Dacxive Animators
ti4-help-dacxive_animators = Whenever you win a ground combat, you may add 1 free infantry to that planet.

ti4-name-hyper_metabolism = Hyper Metabolism
ti4-help-hyper_metabolism = Each status phase brings you 3 command tokens rather than 2.
ti4-help-hyper_metabolism-printed = As first printed, it brings you 2 command tokens in the status phase rather than 1. Everyone gets 2 anyway, so it gives you nothing extra.

ti4-name-x89_bacterial_weapon = X-89 Bacterial Weapon
ti4-help-x89_bacterial_weapon = As an action, exhaust this card to wipe out all infantry on one planet in a system where you have a ship with Bombardment. A planetary shield does not stop it.

## Propulsion

ti4-name-blue = Propulsion
ti4-help-blue = Blue technologies take your ships further and let you act sooner. Each one you own meets one blue prerequisite.

ti4-name-antimass_deflectors = Antimass Deflectors
ti4-help-antimass_deflectors = Asteroid fields are open to your ships, to stop in or to cross. Every space cannon roll against your units is 1 lower.

ti4-name-gravity_drive = Gravity Drive
ti4-help-gravity_drive = In each of your tactical actions, one ship of your choice can move 1 further.

ti4-name-fleet_logistics = Fleet Logistics
ti4-help-fleet_logistics = You may take a second action on each of your turns. Passing cannot be that second action.

ti4-name-light_wave_deflector = Light/Wave Deflector
ti4-help-light_wave_deflector = Other players' ships no longer block your way, so you can fly straight past them.

## Cybernetic

ti4-name-yellow = Cybernetic
ti4-help-yellow = Yellow technologies help you produce, deploy and defend. Each one you own meets one yellow prerequisite.

ti4-name-sarween_tools = Sarween Tools
ti4-help-sarween_tools = Each time you use Production, your total bill is 1 resource lower.

ti4-name-graviton_laser_system = Graviton Laser System
ti4-help-graviton_laser_system = Before you fire space cannons, you may exhaust this card. The hits of that volley can then go to fighters only when no other ship is left.

ti4-name-transit_diodes = Transit Diodes
ti4-help-transit_diodes = As your turn begins, you may exhaust this card to move up to 4 of your ground forces from anywhere on the board to any planets you control.

ti4-name-integrated_economy = Integrated Economy
ti4-help-integrated_economy = Whenever you take a planet, you may produce units there at once, paying as usual. Their total cost cannot exceed the planet's resources.

## Warfare

ti4-name-red = Warfare
ti4-help-red = Red technologies make your forces deadlier and harder to kill. Each one you own meets one red prerequisite.

ti4-name-plasma_scoring = Plasma Scoring
ti4-help-plasma_scoring = Each time you bombard or fire space cannons, you may give one of the firing units an extra die.

ti4-name-magen_defense_grid = Magen Defense Grid
ti4-help-magen_defense_grid = As a round of ground combat begins on a planet where you have a working planetary shield, you may exhaust this card. Your opponent rolls no combat dice that round.

ti4-name-duranium_armor = Duranium Armor
ti4-help-duranium_armor = In every combat round, once hits are assigned, one of your damaged units in the combat is repaired. It cannot be one that sustained damage in that same round.

ti4-name-assault_cannon = Assault Cannon
ti4-help-assault_cannon = If you begin a space combat with at least 3 ships other than fighters, your opponent loses one ship of their choice at once. It cannot be a fighter, and it cannot sustain the damage.
