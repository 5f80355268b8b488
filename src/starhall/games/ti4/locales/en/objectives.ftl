### The objectives, and what each asks of a player.

## Stage I

ti4-name-corner_the_market = Corner the Market
ti4-help-corner_the_market = Hold at least 4 planets that share a trait: all cultural, all hazardous or all industrial.

ti4-name-develop_weaponry = Develop Weaponry
ti4-help-develop_weaponry = Have upgrade technologies for at least 2 of your unit types.

ti4-name-diversify_research = Diversify Research
ti4-help-diversify_research = Have at least 2 technologies of one colour and 2 of another.

ti4-name-erect_a_monument = Erect a Monument
ti4-help-erect_a_monument = Pay 8 resources as you score this. Trade goods count too.

ti4-name-expand_borders = Expand Borders
ti4-help-expand_borders = Hold at least 6 planets outside all home systems.

ti4-name-found_research_outposts = Found Research Outposts
ti4-help-found_research_outposts = Hold at least 3 planets with a technology specialty, of any colours.

ti4-name-intimidate_council = Intimidate Council
ti4-help-intimidate_council = Have ships in at least 2 of the systems next to Mecatol Rex's.

ti4-name-lead_from_the_front = Lead From the Front
ti4-help-lead_from_the_front = Pay 3 command tokens as you score this, in any mix from your tactic and strategy pools.

ti4-name-negotiate_trade_routes = Negotiate Trade Routes
ti4-help-negotiate_trade_routes = Pay 5 trade goods as you score this.

ti4-name-sway_the_council = Sway the Council
ti4-help-sway_the_council = Pay 8 influence as you score this. Trade goods count too.

## Stage II

ti4-name-centralize_galactic_trade = Centralize Galactic Trade
ti4-help-centralize_galactic_trade = Pay 10 trade goods as you score this.

ti4-name-conquer_the_weak = Conquer the Weak
ti4-help-conquer_the_weak = Hold at least one of another player's home planets.

ti4-name-form_galactic_brain_trust = Form Galactic Brain Trust
ti4-help-form_galactic_brain_trust = Hold at least 5 planets with a technology specialty, of any colours.

ti4-name-found_a_golden_age = Found a Golden Age
ti4-help-found_a_golden_age = Pay 16 resources as you score this. Trade goods count too.

ti4-name-galvanize_the_people = Galvanize the People
ti4-help-galvanize_the_people = Pay 6 command tokens as you score this, in any mix from your tactic and strategy pools.

ti4-name-manipulate_galactic_law = Manipulate Galactic Law
ti4-help-manipulate_galactic_law = Pay 16 influence as you score this. Trade goods count too.

ti4-name-master_the_sciences = Master the Sciences
ti4-help-master_the_sciences = Have at least 2 technologies of every colour: green, blue, yellow and red.

ti4-name-revolutionize_warfare = Revolutionize Warfare
ti4-help-revolutionize_warfare = Have upgrade technologies for at least 3 of your unit types.

ti4-name-subdue_the_galaxy = Subdue the Galaxy
ti4-help-subdue_the_galaxy = Hold at least 11 planets outside all home systems.

ti4-name-unify_the_colonies = Unify the Colonies
ti4-help-unify_the_colonies = Hold at least 6 planets that share a trait: all cultural, all hazardous or all industrial.

## Secret, scored in the status phase

ti4-name-adapt_new_strategies = Adapt New Strategies
ti4-help-adapt_new_strategies = Have both of your faction's own technologies.

ti4-name-become_the_gatekeeper = Become the Gatekeeper
ti4-help-become_the_gatekeeper = Have one ship at an alpha wormhole and one at a beta wormhole.

ti4-name-control_the_region = Control the Region
ti4-help-control_the_region = Have ships in at least 6 different systems.

ti4-name-cut_supply_lines = Cut Supply Lines
ti4-help-cut_supply_lines = Have a ship in a system where another player has a space dock.

ti4-name-establish_a_perimeter = Establish a Perimeter
ti4-help-establish_a_perimeter = Have at least 4 PDS standing on your planets.

ti4-name-forge_an_alliance = Forge an Alliance
ti4-help-forge_an_alliance = Hold at least 4 cultural planets.

ti4-name-form_a_spy_network = Form a Spy Network
ti4-help-form_a_spy_network = Give up 5 action cards from your hand as you score this.

ti4-name-fuel_the_war_machine = Fuel the War Machine
ti4-help-fuel_the_war_machine = Have all 3 of your space docks built.

ti4-name-gather_a_mighty_fleet = Gather a Mighty Fleet
ti4-help-gather_a_mighty_fleet = Have all 5 of your dreadnoughts on the board, in any systems.

ti4-name-learn_the_secrets_of_the_cosmos = Learn the Secrets of the Cosmos
ti4-help-learn_the_secrets_of_the_cosmos = Have ships in at least 3 systems that lie next to an anomaly. The same anomaly may serve for all three.

ti4-name-master_the_laws_of_physics = Master the Laws of Physics
ti4-help-master_the_laws_of_physics = Have at least 4 technologies of a single colour.

ti4-name-mine_rare_metals = Mine Rare Metals
ti4-help-mine_rare_metals = Hold at least 4 hazardous planets.

ti4-name-monopolize_production = Monopolize Production
ti4-help-monopolize_production = Hold at least 4 industrial planets.

ti4-name-occupy_the_seat_of_the_empire = Occupy the Seat of the Empire
ti4-help-occupy_the_seat_of_the_empire = Hold Mecatol Rex, with at least 3 of your ships in its system.

ti4-name-threaten_enemies = Threaten Enemies
ti4-help-threaten_enemies = Have a ship in a system next to another player's home system.

## Secret, scored in the action phase

ti4-name-destroy_their_greatest_ship = Destroy Their Greatest Ship
ti4-help-destroy_their_greatest_ship = Bring down another player's flagship or war sun in the action phase. You need not win the combat.

ti4-name-make_an_example_of_their_world = Make an Example of Their World
ti4-help-make_an_example_of_their_world = Wipe out another player's last ground forces on a planet with your bombardment.

ti4-name-spark_a_rebellion = Spark a Rebellion
ti4-help-spark_a_rebellion = Beat the leader in victory points in a space or ground combat. A player tied for the lead counts too.

ti4-name-turn_their_fleets_to_dust = Turn Their Fleets to Dust
ti4-help-turn_their_fleets_to_dust = Wipe out another player's last ships in a system, fighters included, with your space cannons.

ti4-name-unveil_flagship = Unveil Flagship
ti4-help-unveil_flagship = Win a space combat that your flagship takes part in and survives.
