# The factions. Their units and technologies are in those files, and what they do is in ../abilities.

factions:
- id: hacan
  name: The Emirates of Hacan
  first_game: true
  commodities: 6
  home_system: '16'
  starting_units: {carrier: 2, cruiser: 1, fighter: 2, infantry: 4, space_dock: 1}
  starting_technologies: [antimass_deflectors, sarween_tools]
  abilities:
  - {id: masters_of_trade, name: Masters of Trade}
  - {id: guild_ships, name: Guild Ships}
  - {id: arbiters, name: Arbiters}
- id: jol_nar
  name: The Universities of Jol-Nar
  first_game: true
  commodities: 4
  home_system: '12'
  starting_units: {dreadnought: 1, carrier: 2, fighter: 1, infantry: 2, pds: 2, space_dock: 1}
  starting_technologies: [neural_motivator, antimass_deflectors, sarween_tools, plasma_scoring]
  abilities:
  - {id: fragile, name: Fragile}
  - {id: brilliant, name: Brilliant}
  - {id: analytical, name: Analytical}
- id: letnev
  name: The Barony of Letnev
  first_game: true
  commodities: 2
  home_system: '10'
  starting_units: {dreadnought: 1, carrier: 1, destroyer: 1, fighter: 1, infantry: 3, space_dock: 1}
  starting_technologies: [antimass_deflectors, plasma_scoring]
  abilities:
  - {id: munitions_reserves, name: Munitions Reserves}
  - {id: armada, name: Armada}
- id: sardakk
  name: Sardakk N'orr
  first_game: true
  commodities: 3
  home_system: '13'
  starting_units: {carrier: 2, cruiser: 1, infantry: 5, pds: 1, space_dock: 1}
  starting_technologies: []
  abilities:
  - {id: unrelenting, name: Unrelenting}
- id: sol
  name: The Federation of Sol
  first_game: true
  commodities: 4
  home_system: '1'
  starting_units: {carrier: 2, destroyer: 1, fighter: 3, infantry: 5, space_dock: 1}
  starting_technologies: [neural_motivator, antimass_deflectors]
  abilities:
  - {id: orbital_drop, name: Orbital Drop}
  - {id: versatile, name: Versatile}
- id: xxcha
  name: The Xxcha Kingdom
  first_game: true
  commodities: 4
  home_system: '14'
  starting_units: {carrier: 1, cruiser: 2, fighter: 3, infantry: 4, pds: 1, space_dock: 1}
  starting_technologies: [graviton_laser_system]
  abilities:
  - {id: peace_accords, name: Peace Accords}
  - {id: quash, name: Quash}
- id: arborec
  name: The Arborec
  commodities: 3
  home_system: '5'
  starting_units: {carrier: 1, cruiser: 1, fighter: 2, infantry: 4, pds: 1, space_dock: 1}
  starting_technologies: [magen_defense_grid]
  abilities:
  - {id: mitosis, name: Mitosis}
- id: creuss
  name: The Ghosts of Creuss
  commodities: 4
  home_system: '51'
  gate: '17'
  starting_units: {carrier: 1, destroyer: 2, fighter: 2, infantry: 4, space_dock: 1}
  starting_technologies: [gravity_drive]
  abilities:
  - {id: quantum_entanglement, name: Quantum Entanglement}
  - {id: slipstream, name: Slipstream}
  - {id: creuss_gate, name: Creuss Gate}
- id: l1z1x
  name: The L1Z1X Mindnet
  commodities: 2
  home_system: '6'
  starting_units: {dreadnought: 1, carrier: 1, fighter: 3, infantry: 5, pds: 1, space_dock: 1}
  starting_technologies: [neural_motivator, plasma_scoring]
  abilities:
  - {id: assimilate, name: Assimilate}
  - {id: harrow, name: Harrow}
- id: mentak
  name: The Mentak Coalition
  commodities: 2
  home_system: '2'
  starting_units: {carrier: 1, cruiser: 2, fighter: 3, infantry: 4, pds: 1, space_dock: 1}
  starting_technologies: [sarween_tools, plasma_scoring]
  abilities:
  - {id: ambush, name: Ambush}
  - {id: pillage, name: Pillage}
- id: muaat
  name: The Embers of Muaat
  commodities: 4
  home_system: '4'
  starting_units: {war_sun: 1, fighter: 2, infantry: 4, space_dock: 1}
  starting_technologies: [plasma_scoring]
  abilities:
  - {id: star_forge, name: Star Forge}
  - {id: gashlai_physiology, name: Gashlai Physiology}
- id: naalu
  name: The Naalu Collective
  commodities: 3
  home_system: '9'
  starting_units: {carrier: 1, cruiser: 1, destroyer: 1, fighter: 3, infantry: 4, pds: 1, space_dock: 1}
  starting_technologies: [neural_motivator, sarween_tools]
  abilities:
  - {id: telepathic, name: Telepathic}
  - {id: foresight, name: Foresight}
- id: nekro
  name: The Nekro Virus
  commodities: 3
  home_system: '8'
  starting_units: {dreadnought: 1, carrier: 1, cruiser: 1, fighter: 2, infantry: 2, space_dock: 1}
  starting_technologies: [dacxive_animators, valefar_assimilator_x, valefar_assimilator_y]
  abilities:
  - {id: galactic_threat, name: Galactic Threat}
  - {id: technological_singularity, name: Technological Singularity}
  - {id: propagation, name: Propagation}
- id: saar
  name: The Clan of Saar
  commodities: 3
  home_system: '11'
  starting_units: {carrier: 2, cruiser: 1, fighter: 2, infantry: 4, space_dock: 1}
  starting_technologies: [antimass_deflectors]
  abilities:
  - {id: scavenge, name: Scavenge}
  - {id: nomadic, name: Nomadic}
- id: winnu
  name: The Winnu
  commodities: 3
  home_system: '7'
  starting_units: {carrier: 1, cruiser: 1, fighter: 2, infantry: 2, pds: 1, space_dock: 1}
  starting_technologies: []
  starting_choice: [neural_motivator, antimass_deflectors, sarween_tools, plasma_scoring]
  abilities:
  - {id: blood_ties, name: Blood Ties}
  - {id: reclamation, name: Reclamation}
- id: yin
  name: The Yin Brotherhood
  commodities: 2
  home_system: '3'
  starting_units: {carrier: 2, destroyer: 1, fighter: 4, infantry: 4, space_dock: 1}
  starting_technologies: [sarween_tools]
  abilities:
  - {id: indoctrination, name: Indoctrination}
  - {id: devotion, name: Devotion}
- id: yssaril
  name: The Yssaril Tribes
  commodities: 3
  home_system: '15'
  starting_units: {carrier: 2, cruiser: 1, fighter: 2, infantry: 5, pds: 1, space_dock: 1}
  starting_technologies: [neural_motivator]
  abilities:
  - {id: stall_tactics, name: Stall Tactics}
  - {id: scheming, name: Scheming}
  - {id: crafty, name: Crafty}
