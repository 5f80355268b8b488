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
