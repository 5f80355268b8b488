# The kinds of miniature, and the stat blocks. A faction's block replaces the common one of its type,
# and a block with a `tech` applies once that technology is owned. The fields are those of records.py.

unit_types:
- {id: flagship, name: Flagship, kind: ship, plastic: 1}
- {id: war_sun, name: War Sun, kind: ship, plastic: 2}
- {id: dreadnought, name: Dreadnought, kind: ship, plastic: 5}
- {id: carrier, name: Carrier, kind: ship, plastic: 4}
- {id: cruiser, name: Cruiser, kind: ship, plastic: 8}
- {id: destroyer, name: Destroyer, kind: ship, plastic: 8}
- {id: fighter, name: Fighter, kind: ship, plastic: 10, carried: true}
- {id: infantry, name: Infantry, kind: ground_force, plastic: 12, carried: true}
- {id: pds, name: PDS, kind: structure, plastic: 6, per_planet: 2}
- {id: space_dock, name: Space Dock, kind: structure, plastic: 3, per_planet: 1}

units:
- {id: carrier_1, name: Carrier I, type: carrier, cost: 3, combat: {hit: 9, dice: 1}, move: 1, capacity: 4}
- {id: carrier_2, name: Carrier II, type: carrier, tech: carrier_2, cost: 3, combat: {hit: 9, dice: 1}, move: 2, capacity: 6}
- {id: cruiser_1, name: Cruiser I, type: cruiser, cost: 2, combat: {hit: 7, dice: 1}, move: 2}
- {id: cruiser_2, name: Cruiser II, type: cruiser, tech: cruiser_2, cost: 2, combat: {hit: 6, dice: 1}, move: 3, capacity: 1}
- {id: destroyer_1, name: Destroyer I, type: destroyer, cost: 1, combat: {hit: 9, dice: 1}, move: 2, anti_fighter_barrage: {hit: 9, dice: 2}}
- {id: destroyer_2, name: Destroyer II, type: destroyer, tech: destroyer_2, cost: 1, combat: {hit: 8, dice: 1}, move: 2, anti_fighter_barrage: {hit: 6, dice: 3}}
- {id: dreadnought_1, name: Dreadnought I, type: dreadnought, cost: 4, combat: {hit: 5, dice: 1}, move: 1, capacity: 1, sustain_damage: true, bombardment: {hit: 5, dice: 1}}
- {id: dreadnought_2, name: Dreadnought II, type: dreadnought, tech: dreadnought_2, cost: 4, combat: {hit: 5, dice: 1}, move: 2, capacity: 1, sustain_damage: true, bombardment: {hit: 5, dice: 1}}
- {id: fighter_1, name: Fighter I, type: fighter, cost: 1, batch: 2, combat: {hit: 9, dice: 1}}
- {id: fighter_2, name: Fighter II, type: fighter, tech: fighter_2, cost: 1, batch: 2, combat: {hit: 8, dice: 1}, move: 2}
- {id: infantry_1, name: Infantry I, type: infantry, cost: 1, batch: 2, combat: {hit: 8, dice: 1}}
- {id: infantry_2, name: Infantry II, type: infantry, tech: infantry_2, cost: 1, batch: 2, combat: {hit: 7, dice: 1}}
- {id: pds_1, name: PDS I, type: pds, planetary_shield: true, space_cannon: {hit: 6, dice: 1}}
- {id: pds_2, name: PDS II, type: pds, tech: pds_2, planetary_shield: true, space_cannon: {hit: 5, dice: 1}, deep_space_cannon: true}
- {id: space_dock_1, name: Space Dock I, type: space_dock, production: 2, adds_resources: true, berths: 3}
- {id: space_dock_2, name: Space Dock II, type: space_dock, tech: space_dock_2, production: 4, adds_resources: true, berths: 3}
- {id: war_sun, name: War Sun, type: war_sun, tech: war_sun, cost: 12, combat: {hit: 3, dice: 3}, move: 2, capacity: 6, sustain_damage: true, bombardment: {hit: 3, dice: 3}, breaks_shields: true}
- {id: wrath_of_kenara, name: Wrath of Kenara, type: flagship, faction: hacan, cost: 8, combat: {hit: 7, dice: 2}, move: 1, capacity: 3, sustain_damage: true}
- {id: jns_hylarim, name: J.N.S. Hylarim, type: flagship, faction: jol_nar, cost: 8, combat: {hit: 6, dice: 2}, move: 1, capacity: 3, sustain_damage: true}
- {id: arc_secundus, name: Arc Secundus, type: flagship, faction: letnev, cost: 8, combat: {hit: 5, dice: 2}, move: 1, capacity: 3, sustain_damage: true, bombardment: {hit: 5, dice: 3}, breaks_shields: true}
- {id: cmorran_norr, name: C'morran N'orr, type: flagship, faction: sardakk, cost: 8, combat: {hit: 6, dice: 2}, move: 1, capacity: 3, sustain_damage: true}
- {id: exotrireme_1, name: Exotrireme I, type: dreadnought, faction: sardakk, cost: 4, combat: {hit: 5, dice: 1}, move: 1, capacity: 1, sustain_damage: true, bombardment: {hit: 4, dice: 2}}
- {id: exotrireme_2, name: Exotrireme II, type: dreadnought, faction: sardakk, tech: exotrireme_2, cost: 4, combat: {hit: 5, dice: 1}, move: 2, capacity: 1, sustain_damage: true, bombardment: {hit: 4, dice: 2}}
- {id: genesis, name: Genesis, type: flagship, faction: sol, cost: 8, combat: {hit: 5, dice: 2}, move: 1, capacity: 12, sustain_damage: true}
- {id: advanced_carrier_1, name: Advanced Carrier I, type: carrier, faction: sol, cost: 3, combat: {hit: 9, dice: 1}, move: 1, capacity: 6}
- {id: advanced_carrier_2, name: Advanced Carrier II, type: carrier, faction: sol, tech: advanced_carrier_2, cost: 3, combat: {hit: 9, dice: 1}, move: 2, capacity: 8, sustain_damage: true}
- {id: spec_ops_1, name: Spec Ops I, type: infantry, faction: sol, cost: 1, batch: 2, combat: {hit: 7, dice: 1}}
- {id: spec_ops_2, name: Spec Ops II, type: infantry, faction: sol, tech: spec_ops_2, cost: 1, batch: 2, combat: {hit: 6, dice: 1}}
- {id: loncara_ssodu, name: Loncara Ssodu, type: flagship, faction: xxcha, cost: 8, combat: {hit: 7, dice: 2}, move: 1, capacity: 3, sustain_damage: true, space_cannon: {hit: 5, dice: 3}, deep_space_cannon: true}
