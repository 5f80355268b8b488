# Transgalactica: the components, as a Starhall pack.
#
# THE MAPS, TRACKS, TOKENS, PIRATES, WEALTH CARDS AND MOST OF THE CONTROL PANEL ARE STAND-INS, because the
# rulebook does not list them. It names almost nothing, so the names are our own. Correct a copy from your box:
#     starhall pack check my-box.yaml
#     starhall play transgalactica --option pack=my-box.yaml      (or choose the file for a new table)
#
# EVERY CARD, TILE AND TOKEN
#   id             letters a to z, digits and underscores; unique in its section
#   name, name_pl  optional; name_pl is shown in Polish
#   source         box (the default) | rulebook | public | reconstructed, which is marked as a stand-in
#   reconstructed  the fields that are guessed, where the rest is known
#                  When a component matches your box, delete `source` and `reconstructed`, and its mark goes.
#   text           shown in its help, and never acted on
#   out_of_play    true for one that cannot be written here: it keeps its `text`, and is not dealt
#   count          copies of a token. Fleet tokens are dealt round five sets: 5 copies is one each
#
# A COST has any of: ore, energy, alien, credit, any (resources of the player's choice).
#
# EFFECTS are a list of {do: KIND, ...}, resolved in order.
#   gain              ore, energy, alien, credit, any, vp
#   advance           `steps` on one of `tracks`, at no cost; optional: true for "you may"
#   boost             `tracks` count as `steps` higher for requirements, until the round ends
#   choose            one of `options`, each a list of effects
#   pay               may pay `cost` for `effects`, up to `times` times
#   move              up to `steps` routes, for no energy
#   place_outpost     where: ship | any_action_planet; free: true waives the ore
#   action            `action` (or any) at level: main | secondary, with no worker and no followers
#   mine_planets      the rewards of one's mining planets, and `vp` for each
#   and, with no keys: jump (to a wormhole), wormhole_access, mobilize, mark_technology, take_mission, collect,
#   double_income, use_occupied_action, reuse_bonus_token, complete_mission (without its cost or requirements)
#   Mining rewards and repeated triggers take only: gain, advance, boost, choose, pay, mobilize, collect,
#   mark_technology. The others could set each other off for ever.
#
# A COUNT has `count`: level (with `track`) | outposts (with any of colour, type, trade_requirement: true) |
#   distinct_colours | same_colour | pirates | technologies | missions (completed; with any `type`) |
#   distinct_mission_types | resources | markers_on_own_technologies | goal_items (only in `end_game`)
#   In `requires`, all must hold: a COUNT with at_least, or {any_of: [...]}.
#   In `lines` and `end_game`: a COUNT with vp, and any max_vp. A goal can `combine` its lines: sum | best.
#
# A POWER of a technology or an ability is one of these three.
#   {end_game: [...]}
#   {when, effects}   acquired | own_turn (with any cost, per_round) | ship_moved | military_step |
#                     production_step | mining_action | exploration_action | secondary_action | planet_action |
#                     technology_marked | mission_taken | senate_seat | trade_or_military_symbol |
#                     any_military_step_from_card_or_planet
#   {rule, ...}       extra_move, mission_limit, mission_reach (amount) | level_bonus (tracks, amount) |
#                     discount (applies_to: mission | trade_step, cost) | military_scoring (amount, no_loss) |
#                     wormhole_alternative (cost, effects) | wormhole_anywhere | overfill_action_planets |
#                     use_occupied_actions | refill_empty_stock (items, amount) | use_rival_action_planet,
#                     secondary_as_main, private_omni_space (per_round). For abilities only: lieutenant |
#                     second_ship | own_planet (planet) | bonus_token_reserve (basic, advanced, per_round)
#
# PLANETS  `type` says when `effects` happen: action (a worker is sent), mining (on building and on mining),
#   wild (on building and as income), special (an ability's; on mining), centre (never). `slots` has the trade
#   level of each outpost space. colours: green, yellow, purple, gray. base: true for a base action planet.
# TRACKS   A space has any of: reward (once), income (on arrival if it is new, and each round), tokens (a
#   stack, then `when_empty`), needs_technology, and on the trade track holds: development_marker | fleet_token.
#   `card_slots` has a row for each level of card: the track levels that open its cards.
# MAPS     One for each number of players. A node holds: centre | base | random; x and y are for drawing.

game: transgalactica
format: 1
name: Starhall stand-ins

production_by_colour: {green: alien, yellow: energy, purple: ore, source: public}

round_track: {tokens: [basic, basic, advanced, advanced], source: reconstructed}  # From round 2.

tracks:
  - id: technology
    card_slots: [[1, 2, 3], [4, 5, 6], [7, 9, 10]]
    spaces:
      - {level: 1}
      - {level: 2, tokens: {kind: basic, count: 3, when_empty: [{do: gain, energy: 1}]}}
      - {level: 3, reward: [{do: mobilize}]}
      - {level: 4, income: [{do: gain, energy: 1}]}
      - {level: 5, income: [{do: gain, energy: 1}]}
      - {level: 6, tokens: {kind: advanced, count: 2, when_empty: [{do: gain, vp: 2}]}, income: [{do: gain, energy: 1}]}
      - {level: 7, income: [{do: gain, energy: 1, vp: 1}]}
      - {level: 8, income: [{do: gain, energy: 1, vp: 1}]}
      - {level: 9, income: [{do: gain, energy: 1, vp: 1}]}
      - {level: 10, income: [{do: gain, energy: 1, vp: 1}]}
      - {level: 11, tokens: {kind: advanced, count: 1, when_empty: [{do: gain, vp: 2}]}, income: [{do: gain, energy: 1, vp: 2}]}
    source: reconstructed
    # Known: one level 3 card needs technology 7, and a mission needs 8.
  - id: military
    spaces:
      - {level: 1, needs_technology: 0}
      - {level: 2, needs_technology: 1, tokens: {kind: basic, count: 3, when_empty: [{do: gain, vp: 1}]}, income: [{do: gain, vp: 1}]}
      - {level: 3, needs_technology: 2, reward: [{do: mobilize}], income: [{do: gain, vp: 1}]}
      - {level: 4, needs_technology: 4, income: [{do: gain, vp: 2}]}
      - {level: 5, needs_technology: 5, tokens: {kind: advanced, count: 2, when_empty: [{do: gain, vp: 2}]}, income: [{do: gain, vp: 2}]}
      - {level: 6, needs_technology: 7, income: [{do: gain, vp: 4}]}
    source: reconstructed
    # Known: steps need technology levels, and missions need military 6.
  - id: production
    spaces:
      - {level: 1}
      - {level: 2, tokens: {kind: basic, count: 2, when_empty: [{do: gain, ore: 1}]}}
      - {level: 3, income: [{do: gain, ore: 1}]}
      - {level: 4, reward: [{do: mobilize}], income: [{do: gain, ore: 1}]}
      - {level: 5, tokens: {kind: advanced, count: 2, when_empty: [{do: gain, vp: 2}]}, income: [{do: gain, ore: 1}]}
      - {level: 6, income: [{do: gain, ore: 1, vp: 1}]}
      - {level: 7, income: [{do: gain, ore: 1, vp: 1}]}
      - {level: 8, income: [{do: gain, ore: 1, vp: 3}]}
    source: reconstructed
  - id: politics
    card_slots: [[1, 2, 3], [5, 6, 7]]
    spaces:
      - {level: 1}
      - {level: 2}
      - {level: 3, tokens: {kind: basic, count: 3, when_empty: [{do: gain, credit: 1}]}}
      - {level: 4, reward: [{do: mobilize}]}
      - {level: 5, income: [{do: gain, credit: 1}]}
      - {level: 6, income: [{do: gain, credit: 1}]}
      - {level: 7, tokens: {kind: advanced, count: 2, when_empty: [{do: gain, vp: 2}]}, income: [{do: gain, credit: 1}]}
      - {level: 8, income: [{do: gain, credit: 1, vp: 1}]}
      - {level: 9, income: [{do: gain, credit: 1, vp: 1}]}
      - {level: 10, income: [{do: gain, credit: 1, vp: 3}]}
    source: reconstructed
    # Known: level 2 missions open at politics 5, and a decree needs 6.
  - id: trade
    spaces:
      - {level: 1, holds: development_marker}
      - {level: 2, holds: fleet_token}
      - {level: 3, holds: development_marker}
      - {level: 4, holds: fleet_token}
      - {level: 5, holds: development_marker}
      - {level: 6, holds: fleet_token}
    source: rulebook

player_board:
  mining_track:
    needs_politics: [0, 1, 3, 5, 7]
    source: reconstructed
    # Known: the first two slots pay at politics 1.
  income_track:
    pirate_slots_need_politics: [1, 2, 4]
    fleet_slots_need_politics: [1, 2, 4]
    source: reconstructed
    # Known: the first slot of each sort pays at politics 1; the second fleet slot does not, nor the first at 0.
  outposts:
    spaces:
      - {ore: 0}
      - {ore: 1, reward: [{do: mobilize}]}
      - {ore: 1, reward: [{do: gain, credit: 1}]}
      - {ore: 2, reward: [{do: mobilize}]}
      - {ore: 2, income: [{do: gain, vp: 1}]}
      - {ore: 2, income: [{do: gain, vp: 2}]}
      - {ore: 2, income: [{do: gain, vp: 3}]}
    source: rulebook
    reconstructed: [rewards]
    # Known: the fifth pays 1 VP of income, and the example shows none from earlier ones.
  crew:
    spaces:
      - {income_if_empty: [{do: gain, vp: 1}]}
      - {income_if_empty: [{do: gain, credit: 1}]}
      - {income_if_empty: [{do: gain, any: 1}]}
      - {income_if_empty: [{do: gain, any: 1}]}
      - {income_if_empty: [{do: gain, vp: 2}]}
    source: reconstructed
    # Known: in one example the empty spaces pay 2 VP and any 1 resource. `empty_third_captain_income` is paid with two captains.

maps:
  - id: map_2p
    players: 2
    source: reconstructed
    nodes:
      - {id: c, holds: centre, x: 0, y: 0, wormhole: true}
      - {id: b1, holds: base, x: 50, y: 87}
      - {id: b2, holds: base, x: -50, y: -87}
      - {id: m1, holds: random, x: 200, y: 0}
      - {id: m2, holds: random, x: 100, y: 173}
      - {id: m3, holds: random, x: -100, y: 173}
      - {id: m4, holds: random, x: -200, y: 0}
      - {id: m5, holds: random, x: -100, y: -173}
      - {id: m6, holds: random, x: 100, y: -173}
      - {id: o1, holds: random, x: -260, y: 150, wormhole: true}
      - {id: o2, holds: random, x: 260, y: -150, wormhole: true}
    routes:
      - {between: [c, b1], energy: 1}
      - {between: [c, b2], energy: 1}
      - {between: [b1, m1], energy: 1}
      - {between: [m1, m2], energy: 1}
      - {between: [b1, m2], energy: 1}
      - {between: [m2, m3], energy: 1}
      - {between: [b1, m3], energy: 1}
      - {between: [m3, m4], energy: 1}
      - {between: [b2, m4], energy: 1}
      - {between: [m4, m5], energy: 1}
      - {between: [b2, m5], energy: 1}
      - {between: [m5, m6], energy: 1}
      - {between: [b2, m6], energy: 1}
      - {between: [m6, m1], energy: 1}
      - {between: [m3, o1], energy: 2}
      - {between: [m4, o1], energy: 2}
      - {between: [m6, o2], energy: 2}
      - {between: [m1, o2], energy: 2}
  - id: map_3p
    players: 3
    source: reconstructed
    nodes:
      - {id: c, holds: centre, x: 0, y: 0, wormhole: true}
      - {id: b1, holds: base, x: 87, y: 50}
      - {id: b2, holds: base, x: -87, y: 50}
      - {id: b3, holds: base, x: 0, y: -100}
      - {id: m1, holds: random, x: 200, y: 0}
      - {id: m2, holds: random, x: 100, y: 173}
      - {id: m3, holds: random, x: -100, y: 173}
      - {id: m4, holds: random, x: -200, y: 0}
      - {id: m5, holds: random, x: -100, y: -173}
      - {id: m6, holds: random, x: 100, y: -173}
      - {id: o1, holds: random, x: 260, y: 150}
      - {id: o2, holds: random, x: 0, y: 300, wormhole: true}
      - {id: o3, holds: random, x: -260, y: -150, wormhole: true}
      - {id: o4, holds: random, x: 260, y: -150, wormhole: true}
    routes:
      - {between: [c, b1], energy: 1}
      - {between: [b1, b2], energy: 1}
      - {between: [c, b2], energy: 1}
      - {between: [b2, b3], energy: 1}
      - {between: [c, b3], energy: 1}
      - {between: [b3, b1], energy: 1}
      - {between: [b1, m1], energy: 1}
      - {between: [m1, m2], energy: 1}
      - {between: [b1, m2], energy: 1}
      - {between: [m2, m3], energy: 1}
      - {between: [b2, m3], energy: 1}
      - {between: [m3, m4], energy: 1}
      - {between: [b2, m4], energy: 1}
      - {between: [m4, m5], energy: 1}
      - {between: [b3, m5], energy: 1}
      - {between: [m5, m6], energy: 1}
      - {between: [b3, m6], energy: 1}
      - {between: [m6, m1], energy: 1}
      - {between: [m1, o1], energy: 2}
      - {between: [m2, o1], energy: 2}
      - {between: [m2, o2], energy: 2}
      - {between: [m3, o2], energy: 2}
      - {between: [m4, o3], energy: 2}
      - {between: [m5, o3], energy: 2}
      - {between: [m6, o4], energy: 2}
      - {between: [m1, o4], energy: 2}
  - id: map_4p
    players: 4
    source: reconstructed
    nodes:
      - {id: c, holds: centre, x: 0, y: 0, wormhole: true}
      - {id: b1, holds: base, x: 92, y: 38}
      - {id: b2, holds: base, x: -38, y: 92}
      - {id: b3, holds: base, x: -92, y: -38}
      - {id: b4, holds: base, x: 38, y: -92}
      - {id: m1, holds: random, x: 200, y: 0}
      - {id: m2, holds: random, x: 141, y: 141}
      - {id: m3, holds: random, x: 0, y: 200}
      - {id: m4, holds: random, x: -141, y: 141}
      - {id: m5, holds: random, x: -200, y: 0}
      - {id: m6, holds: random, x: -141, y: -141}
      - {id: m7, holds: random, x: 0, y: -200}
      - {id: m8, holds: random, x: 141, y: -141}
      - {id: o1, holds: random, x: 115, y: 277, wormhole: true}
      - {id: o2, holds: random, x: -277, y: 115}
      - {id: o3, holds: random, x: -115, y: -277, wormhole: true}
      - {id: o4, holds: random, x: 277, y: -115, wormhole: true}
    routes:
      - {between: [c, b1], energy: 1}
      - {between: [b1, b2], energy: 1}
      - {between: [c, b2], energy: 1}
      - {between: [b2, b3], energy: 1}
      - {between: [c, b3], energy: 1}
      - {between: [b3, b4], energy: 1}
      - {between: [c, b4], energy: 1}
      - {between: [b4, b1], energy: 1}
      - {between: [b1, m1], energy: 1}
      - {between: [m1, m2], energy: 1}
      - {between: [b1, m2], energy: 1}
      - {between: [m2, m3], energy: 1}
      - {between: [b2, m3], energy: 1}
      - {between: [m3, m4], energy: 1}
      - {between: [b2, m4], energy: 1}
      - {between: [m4, m5], energy: 1}
      - {between: [b3, m5], energy: 1}
      - {between: [m5, m6], energy: 1}
      - {between: [b3, m6], energy: 1}
      - {between: [m6, m7], energy: 1}
      - {between: [b4, m7], energy: 1}
      - {between: [m7, m8], energy: 1}
      - {between: [b4, m8], energy: 1}
      - {between: [m8, m1], energy: 1}
      - {between: [m2, o1], energy: 2}
      - {between: [m3, o1], energy: 2}
      - {between: [m4, o2], energy: 2}
      - {between: [m5, o2], energy: 2}
      - {between: [m6, o3], energy: 2}
      - {between: [m7, o3], energy: 2}
      - {between: [m8, o4], energy: 2}
      - {between: [m1, o4], energy: 2}
  - id: map_5p
    players: 5
    source: reconstructed
    nodes:
      - {id: c, holds: centre, x: 0, y: 0, wormhole: true}
      - {id: b1, holds: base, x: 92, y: 38}
      - {id: b2, holds: base, x: -38, y: 92}
      - {id: b3, holds: base, x: -92, y: -38}
      - {id: b4, holds: base, x: 38, y: -92}
      - {id: m1, holds: random, x: 200, y: 0}
      - {id: m2, holds: random, x: 141, y: 141}
      - {id: m3, holds: random, x: 0, y: 200}
      - {id: m4, holds: random, x: -141, y: 141}
      - {id: m5, holds: random, x: -200, y: 0}
      - {id: m6, holds: random, x: -141, y: -141}
      - {id: m7, holds: random, x: 0, y: -200}
      - {id: m8, holds: random, x: 141, y: -141}
      - {id: o1, holds: random, x: 277, y: 115}
      - {id: o2, holds: random, x: 115, y: 277, wormhole: true}
      - {id: o3, holds: random, x: -115, y: 277}
      - {id: o4, holds: random, x: -277, y: 115, wormhole: true}
      - {id: o5, holds: random, x: -115, y: -277, wormhole: true}
      - {id: o6, holds: random, x: 115, y: -277}
      - {id: o7, holds: random, x: 277, y: -115, wormhole: true}
    routes:
      - {between: [c, b1], energy: 1}
      - {between: [b1, b2], energy: 1}
      - {between: [c, b2], energy: 1}
      - {between: [b2, b3], energy: 1}
      - {between: [c, b3], energy: 1}
      - {between: [b3, b4], energy: 1}
      - {between: [c, b4], energy: 1}
      - {between: [b4, b1], energy: 1}
      - {between: [b1, m1], energy: 1}
      - {between: [m1, m2], energy: 1}
      - {between: [b1, m2], energy: 1}
      - {between: [m2, m3], energy: 1}
      - {between: [b2, m3], energy: 1}
      - {between: [m3, m4], energy: 1}
      - {between: [b2, m4], energy: 1}
      - {between: [m4, m5], energy: 1}
      - {between: [b3, m5], energy: 1}
      - {between: [m5, m6], energy: 1}
      - {between: [b3, m6], energy: 1}
      - {between: [m6, m7], energy: 1}
      - {between: [b4, m7], energy: 1}
      - {between: [m7, m8], energy: 1}
      - {between: [b4, m8], energy: 1}
      - {between: [m8, m1], energy: 1}
      - {between: [m1, o1], energy: 2}
      - {between: [m2, o1], energy: 2}
      - {between: [m2, o2], energy: 2}
      - {between: [m3, o2], energy: 2}
      - {between: [m3, o3], energy: 2}
      - {between: [m4, o3], energy: 2}
      - {between: [m4, o4], energy: 2}
      - {between: [m5, o4], energy: 2}
      - {between: [m6, o5], energy: 2}
      - {between: [m7, o5], energy: 2}
      - {between: [m7, o6], energy: 2}
      - {between: [m8, o6], energy: 2}
      - {between: [m8, o7], energy: 2}
      - {between: [m1, o7], energy: 2}

planets:
  - id: central_planet
    name: Capital
    name_pl: Stolica
    type: centre
    source: reconstructed
  - id: base_gray
    name: Waystation
    name_pl: Przystań
    type: action
    colours: [gray]
    slots: [0, 0]
    base: true
    effects: [{do: jump}, {do: gain, alien: 1}]
    source: rulebook
    reconstructed: [slots]
  - id: base_yellow
    name: Solara
    type: action
    colours: [yellow]
    slots: [0, 0]
    base: true
    effects: [{do: gain, any: 2}]
    source: rulebook
    reconstructed: [slots]
  - id: base_purple
    name: Academy
    name_pl: Akademia
    type: action
    colours: [purple]
    slots: [0, 0]
    base: true
    effects:
      - {do: pay, cost: {any: 1}, effects: [{do: advance, tracks: [technology, politics], steps: 1}], times: 2}
    source: rulebook
    reconstructed: [slots]
  - id: base_green
    name: Verdana
    type: action
    colours: [green]
    slots: [0, 0]
    base: true
    effects: [{do: gain, credit: 1, vp: 1}]
    source: rulebook
    reconstructed: [slots]
  - id: action_purple
    name: Foundry
    name_pl: Huta
    type: action
    colours: [purple]
    slots: [0, 1]
    effects: [{do: mine_planets, vp: 2}]
    source: rulebook
  - id: action_yellow
    name: Bazaar
    name_pl: Bazar
    type: action
    colours: [yellow]
    slots: [0, 1]
    effects: [{do: pay, cost: {any: 1}, effects: [{do: gain, vp: 1}], times: 3}]
    source: rulebook
  - id: action_yellow_purple
    name: Janus
    type: action
    colours: [yellow, purple]
    slots: [2, 4]
    effects: [{do: choose, options: [[{do: mark_technology}], [{do: take_mission}]]}]
    source: rulebook
  - id: action_green_gray
    name: Beacon
    name_pl: Latarnia
    type: action
    colours: [green, gray]
    slots: [1, 2]
    effects: [{do: action, action: exploration, level: main}]
    source: rulebook
  - id: mine_green_resource
    name: Mossfall
    name_pl: Mszar
    type: mining
    colours: [green]
    slots: [1]
    effects: [{do: choose, options: [[{do: gain, ore: 1}], [{do: gain, energy: 1}]]}]
    source: rulebook
    reconstructed: [slots]
  - id: mine_purple
    name: Amethyst
    name_pl: Ametyst
    type: mining
    colours: [purple]
    slots: [2]
    effects: [{do: gain, alien: 1}]
    source: rulebook
    reconstructed: [slots]
  - id: mine_gray_production
    name: Anvil
    name_pl: Kowadło
    type: mining
    colours: [gray]
    slots: [4]
    effects: [{do: advance, tracks: [production], steps: 1}]
    source: rulebook
    reconstructed: [slots]
  - id: mine_multicolour
    name: Opal
    type: mining
    colours: [green, yellow, purple, gray]
    slots: [4, 6]
    effects: [{do: gain, vp: 3}]
    source: rulebook
    reconstructed: [colours]
  - id: mine_gray_vp
    name: Cinder
    name_pl: Żużel
    type: mining
    colours: [gray]
    slots: [1]
    effects: [{do: gain, vp: 1}]
    source: rulebook
    reconstructed: [slots]
  - id: mine_yellow
    name: Amber
    name_pl: Bursztyn
    type: mining
    colours: [yellow]
    slots: [2]
    effects: [{do: gain, vp: 1}]
    source: rulebook
    reconstructed: [slots]
  - id: mine_green_vp
    name: Malachite
    name_pl: Malachit
    type: mining
    colours: [green]
    slots: [0, 4]
    effects: [{do: gain, vp: 2}]
    source: rulebook
  - id: wild_green
    name: Thicket
    name_pl: Gęstwina
    type: wild
    colours: [green]
    slots: [0]
    effects: [{do: advance, tracks: [production, technology, politics], steps: 1}]
    source: rulebook
    reconstructed: [slots]
  - id: wild_purple
    name: Tempest
    name_pl: Nawałnica
    type: wild
    colours: [purple]
    slots: [0]
    effects: [{do: pay, cost: {credit: 1}, effects: [{do: advance, tracks: [military], steps: 1}]}]
    source: rulebook
    reconstructed: [slots]
  - id: wild_yellow
    name: Mirage
    name_pl: Miraż
    type: wild
    colours: [yellow]
    slots: [0]
    effects: [{do: gain, credit: 1}]
    source: rulebook
    reconstructed: [slots]
  - id: wild_gray
    name: Barrens
    name_pl: Pustać
    type: wild
    colours: [gray]
    slots: [0]
    effects: [{do: pay, cost: {alien: 1}, effects: [{do: advance, tracks: [trade], steps: 1}]}]
    source: rulebook
    reconstructed: [slots]
  - id: technological_nightmare
    name: Technological Nightmare
    name_pl: Koszmar technologiczny
    type: special
    colours: [green, yellow, purple, gray]
    effects: [{do: gain, vp: 2}]
    source: rulebook
    reconstructed: [colours]

pirates:
  - {id: pirate_1, strength: 1, vp: 1, source: reconstructed}
  - {id: pirate_2, strength: 1, vp: 1, source: reconstructed}
  - {id: pirate_3, strength: 2, vp: 2, source: reconstructed}
  - {id: pirate_4, strength: 3, vp: 2, source: reconstructed}
  - {id: pirate_5, strength: 4, vp: 3, source: reconstructed}
  - {id: pirate_6, strength: 5, vp: 4, source: reconstructed}

basic_tokens:
  - {id: basic_ore, count: 2, effects: [{do: gain, ore: 2}], source: reconstructed}
  - {id: basic_energy, count: 2, effects: [{do: gain, energy: 2}], source: reconstructed}
  - {id: basic_alien, count: 2, effects: [{do: gain, alien: 1, vp: 1}], source: reconstructed}
  - {id: basic_credit, count: 2, effects: [{do: gain, credit: 1, vp: 1}], source: reconstructed}
  - {id: basic_any, count: 1, effects: [{do: gain, any: 2}], source: reconstructed}
  - {id: basic_move, count: 2, effects: [{do: move, steps: 1}], source: reconstructed}
  - {id: basic_wormhole, count: 1, effects: [{do: wormhole_access}], source: reconstructed}
  - {id: basic_technology, count: 1, effects: [{do: advance, tracks: [technology], steps: 1}], source: reconstructed}
  - {id: basic_politics, count: 1, effects: [{do: advance, tracks: [politics], steps: 1}], source: reconstructed}
  - {id: basic_production, count: 1, effects: [{do: advance, tracks: [production], steps: 1}], source: reconstructed}
  - {id: basic_mission, count: 1, effects: [{do: take_mission}], source: reconstructed}
  - {id: basic_outpost, count: 1, effects: [{do: place_outpost}], source: reconstructed}
  - {id: basic_trade_boost, count: 1, effects: [{do: boost, tracks: [trade], steps: 2}], source: reconstructed}
  - {id: basic_military_boost, count: 1, effects: [{do: boost, tracks: [military], steps: 2}], source: reconstructed}
  - {id: basic_vp, count: 1, effects: [{do: gain, vp: 3}], source: reconstructed}

advanced_tokens:
  - {id: advanced_mobilize, count: 2, effects: [{do: mobilize}], source: reconstructed}
  - {id: advanced_main_action, count: 1, effects: [{do: action, action: any, level: main}], source: reconstructed}
  - {id: advanced_double_income, count: 1, effects: [{do: double_income}], source: reconstructed}
  - {id: advanced_used_action, count: 1, effects: [{do: use_occupied_action}], source: reconstructed}
  - {id: advanced_mark, count: 2, effects: [{do: mark_technology}], source: reconstructed}
  - {id: advanced_production, count: 1, effects: [{do: advance, tracks: [production], steps: 2}], source: reconstructed}
  - id: advanced_two_steps
    count: 2
    effects:
      - {do: advance, tracks: [technology, politics, production], steps: 1}
      - {do: advance, tracks: [technology, politics, production], steps: 1}
    source: reconstructed
  - {id: advanced_military, count: 1, effects: [{do: advance, tracks: [military], steps: 1}], source: reconstructed}
  - {id: advanced_trade, count: 1, effects: [{do: advance, tracks: [trade], steps: 1}], source: reconstructed}
  - {id: advanced_move, count: 1, effects: [{do: move, steps: 2}], source: reconstructed}
  - {id: advanced_jump, count: 1, effects: [{do: jump}, {do: gain, vp: 2}], source: reconstructed}
  - {id: advanced_any, count: 1, effects: [{do: gain, any: 3}], source: reconstructed}
  - {id: advanced_credit, count: 1, effects: [{do: gain, credit: 2, vp: 1}], source: reconstructed}
  - {id: advanced_vp, count: 1, effects: [{do: gain, vp: 5}], source: reconstructed}

mining_tokens:
  - {id: start_ore, count: 2, effects: [{do: gain, ore: 1}], starting: true, source: reconstructed}
  - {id: start_energy, count: 2, effects: [{do: gain, energy: 1}], starting: true, source: reconstructed}
  - {id: start_alien, count: 1, effects: [{do: gain, alien: 1}], starting: true, source: reconstructed}
  - {id: mining_vp_1, count: 1, effects: [{do: gain, vp: 1}], source: reconstructed}
  - {id: mining_vp_2, count: 2, effects: [{do: gain, vp: 2}], source: reconstructed}
  - {id: mining_credit, count: 1, effects: [{do: gain, credit: 1}], source: reconstructed}
  - {id: mining_any, count: 1, effects: [{do: gain, any: 1}], source: reconstructed}
  - {id: mining_alien, count: 1, effects: [{do: gain, alien: 1}], source: reconstructed}
  - {id: mining_ore_vp, count: 1, effects: [{do: gain, ore: 1, vp: 1}], source: reconstructed}
  - {id: mining_energy_vp, count: 1, effects: [{do: gain, energy: 1, vp: 1}], source: reconstructed}

fleet_tokens:
  - id: fleet_credit
    count: 5
    effects: [{do: gain, credit: 1}]
    source: rulebook
    reconstructed: [count]
    # Seen in an example; the five sets are assumed alike.
  - {id: fleet_any, count: 5, effects: [{do: gain, any: 2}], source: reconstructed}
  - {id: fleet_vp, count: 5, effects: [{do: gain, vp: 3}], source: reconstructed}

wealth_cards:
  - {id: wealth_1, effects: [{do: gain, ore: 2, energy: 2}], source: reconstructed}
  - {id: wealth_2, effects: [{do: gain, ore: 3, alien: 1}], source: reconstructed}
  - {id: wealth_3, effects: [{do: gain, energy: 3, credit: 1}], source: reconstructed}
  - {id: wealth_4, effects: [{do: gain, alien: 1, credit: 2}], source: reconstructed}
  - {id: wealth_5, effects: [{do: gain, ore: 1, energy: 1, alien: 1, vp: 1}], source: reconstructed}
  - {id: wealth_6, effects: [{do: advance, tracks: [technology], steps: 1}, {do: gain, energy: 2}], source: reconstructed}
  - {id: wealth_7, effects: [{do: advance, tracks: [technology], steps: 2}, {do: gain, ore: 1}], source: reconstructed}
  - id: wealth_8
    effects: [{do: advance, tracks: [politics], steps: 1}, {do: gain, ore: 1, energy: 1}]
    source: reconstructed
  - {id: wealth_9, effects: [{do: advance, tracks: [politics], steps: 2}, {do: gain, energy: 1}], source: reconstructed}
  - id: wealth_10
    effects: [{do: advance, tracks: [production], steps: 1}, {do: gain, ore: 1, energy: 1}]
    source: reconstructed
  - id: wealth_11
    effects: [{do: advance, tracks: [production], steps: 1}, {do: gain, credit: 1, ore: 1}]
    source: reconstructed
  - {id: wealth_12, effects: [{do: advance, tracks: [military], steps: 1}, {do: gain, energy: 1}], source: reconstructed}
  - {id: wealth_13, effects: [{do: advance, tracks: [trade], steps: 1}, {do: gain, ore: 1}], source: reconstructed}
  - {id: wealth_14, effects: [{do: mobilize}], source: reconstructed}

missions:
  - id: mission_01
    level: 1
    number: 1
    types: [commercial]
    cost: {ore: 1}
    effects: [{do: gain, vp: 1}, {do: move, steps: 1}]
    source: rulebook
    reconstructed: [number]
  - id: mission_02
    level: 1
    number: 2
    types: [war]
    cost: {energy: 1}
    effects: [{do: gain, vp: 1}, {do: move, steps: 1}]
    source: rulebook
    reconstructed: [number]
  - id: mission_03
    level: 1
    number: 3
    types: [cultural]
    cost: {ore: 1, energy: 1}
    effects: [{do: gain, vp: 2}]
    source: rulebook
    reconstructed: [number]
  - id: mission_04
    level: 1
    number: 4
    types: [commercial]
    cost: {ore: 2}
    requires: [{count: level, track: trade, at_least: 1}]
    effects: [{do: gain, vp: 2}, {do: gain, credit: 1}]
    source: rulebook
    reconstructed: [number]
  - id: mission_05
    level: 1
    number: 5
    types: [war]
    cost: {energy: 2}
    requires: [{count: level, track: military, at_least: 1}]
    effects: [{do: gain, vp: 2}, {do: gain, alien: 1}]
    source: rulebook
    reconstructed: [number]
  - id: mission_06
    level: 1
    number: 6
    types: [cultural]
    cost: {ore: 1, energy: 1}
    requires: [{count: level, track: technology, at_least: 1}]
    effects: [{do: gain, vp: 2}, {do: advance, tracks: [politics], steps: 1}]
    source: rulebook
    reconstructed: [number]
  - id: mission_07
    level: 1
    number: 7
    types: [commercial]
    cost: {ore: 2}
    requires: [{count: level, track: trade, at_least: 1}, {count: outposts, at_least: 1, type: mining}]
    effects: [{do: gain, vp: 3}, {do: advance, tracks: [production], steps: 1}]
    source: rulebook
    reconstructed: [number]
  - id: mission_08
    level: 1
    number: 8
    types: [war]
    cost: {energy: 2}
    requires: [{count: level, track: military, at_least: 1}, {count: outposts, at_least: 1, type: action}]
    effects: [{do: gain, vp: 3}, {do: advance, tracks: [technology], steps: 1}]
    source: rulebook
    reconstructed: [number]
  - id: mission_09
    level: 1
    number: 9
    types: [cultural]
    cost: {ore: 1, energy: 1}
    requires: [{count: level, track: technology, at_least: 2}]
    effects: [{do: gain, vp: 3}]
    source: rulebook
    reconstructed: [number]
  - id: mission_10
    level: 1
    number: 10
    types: [commercial]
    cost: {ore: 2, alien: 1}
    requires: [{count: level, track: trade, at_least: 2}]
    effects: [{do: gain, vp: 3}, {do: gain, credit: 1, energy: 1}]
    source: rulebook
    reconstructed: [number]
  - id: mission_11
    level: 1
    number: 11
    types: [war]
    cost: {energy: 1, credit: 1}
    requires: [{count: level, track: military, at_least: 2}]
    effects: [{do: gain, vp: 3}, {do: gain, alien: 1, ore: 1}]
    source: rulebook
    reconstructed: [number]
  - id: mission_12
    level: 1
    number: 12
    types: [cultural]
    cost: {ore: 1, energy: 1}
    requires: [{count: level, track: technology, at_least: 2}, {count: same_colour, at_least: 2}]
    effects: [{do: gain, vp: 3}, {do: mark_technology}]
    source: rulebook
    reconstructed: [number]
  - id: mission_13
    level: 1
    number: 13
    types: [commercial]
    cost: {ore: 2, alien: 1}
    requires: [{count: level, track: trade, at_least: 2}, {count: distinct_colours, at_least: 2}]
    effects: [{do: gain, vp: 4}, {do: move, steps: 2}]
    source: rulebook
    reconstructed: [number]
  - id: mission_14
    level: 1
    number: 14
    types: [war]
    cost: {energy: 2, credit: 1}
    requires:
      - {count: level, track: military, at_least: 2}
      - {count: outposts, at_least: 1}
      - {count: pirates, at_least: 1}
    effects: [{do: gain, vp: 4}, {do: advance, tracks: [trade], steps: 1}]
    source: rulebook
    reconstructed: [number]
  - id: mission_15
    level: 2
    number: 15
    types: [commercial]
    cost: {ore: 3}
    requires: [{count: level, track: trade, at_least: 4}]
    effects: [{do: gain, vp: 4}, {do: gain, credit: 1}, {do: advance, tracks: [technology], steps: 1}]
    source: rulebook
    reconstructed: [number]
  - id: mission_16
    level: 2
    number: 16
    types: [war]
    cost: {energy: 3}
    requires: [{count: level, track: military, at_least: 4}]
    effects: [{do: gain, vp: 5}, {do: gain, alien: 2}, {do: move, steps: 1}]
    source: rulebook
    reconstructed: [number]
  - id: mission_17
    level: 2
    number: 17
    types: [cultural]
    cost: {ore: 2, energy: 2}
    requires: [{count: level, track: technology, at_least: 4}, {count: distinct_colours, at_least: 2}]
    effects: [{do: gain, vp: 5}, {do: advance, tracks: [military], steps: 1}]
    source: rulebook
    reconstructed: [number]
  - id: mission_18
    level: 2
    number: 18
    types: [commercial]
    cost: {ore: 2, alien: 1}
    requires:
      - {count: level, track: trade, at_least: 4}
      - {any_of: [{count: outposts, at_least: 2, colour: gray}, {count: outposts, at_least: 2, colour: yellow}]}
    effects: [{do: gain, vp: 5}, {do: mobilize}]
    source: rulebook
    reconstructed: [number]
  - id: mission_19
    level: 2
    number: 19
    types: [war]
    cost: {energy: 2, credit: 1}
    requires:
      - {count: level, track: military, at_least: 4}
      - {any_of: [{count: outposts, at_least: 2, colour: green}, {count: outposts, at_least: 2, colour: purple}]}
    effects: [{do: gain, vp: 5}, {do: mobilize}]
    source: rulebook
    reconstructed: [number]
  - id: mission_20
    level: 2
    number: 20
    types: [cultural]
    cost: {ore: 2, energy: 2}
    requires: [{count: level, track: technology, at_least: 4}, {count: same_colour, at_least: 3}]
    effects: [{do: gain, vp: 6}, {do: jump}]
    source: rulebook
    reconstructed: [number]
  - id: mission_21
    level: 2
    number: 21
    types: [commercial, war]
    cost: {alien: 2, credit: 1}
    requires:
      - {any_of: [{count: level, track: trade, at_least: 4}, {count: level, track: military, at_least: 4}]}
    effects: [{do: gain, vp: 6}, {do: take_mission}]
    source: rulebook
    reconstructed: [number]
  - id: mission_22
    level: 2
    number: 22
    types: [cultural]
    cost: {ore: 2, energy: 2}
    requires: [{count: level, track: technology, at_least: 6}]
    effects: [{do: gain, vp: 6}, {do: mark_technology}]
    source: rulebook
    reconstructed: [number]
  - id: mission_23
    level: 2
    number: 23
    types: [cultural]
    cost: {ore: 1, energy: 1, alien: 1, credit: 1}
    requires: [{count: level, track: technology, at_least: 6}]
    effects:
      - {do: gain, vp: 6}
      - {do: advance, tracks: [production], steps: 1}
      - {do: advance, tracks: [politics], steps: 1}
    source: rulebook
    reconstructed: [number]
  - id: mission_24
    level: 2
    number: 24
    types: [commercial, war]
    cost: {ore: 2, energy: 2}
    requires:
      - {any_of: [{count: level, track: trade, at_least: 6}, {count: level, track: military, at_least: 6}]}
      - {count: distinct_colours, at_least: 3}
    effects: [{do: gain, vp: 7}, {do: action, action: mining, level: main}]
    source: rulebook
    reconstructed: [number]
  - id: mission_25
    level: 2
    number: 25
    types: [cultural]
    cost: {ore: 2, energy: 2}
    requires: [{count: level, track: technology, at_least: 8}]
    effects: [{do: gain, vp: 7}, {do: place_outpost}]
    source: rulebook
    reconstructed: [number]
  - id: mission_26
    level: 2
    number: 26
    types: [commercial, war]
    cost: {alien: 2, credit: 2}
    requires:
      - {any_of: [{count: level, track: trade, at_least: 6}, {count: level, track: military, at_least: 6}]}
    effects: [{do: gain, vp: 12}]
    source: rulebook
    reconstructed: [number]

technologies:
  - id: navigation
    name: Navigation
    name_pl: Nawigacja
    level: 1
    powers:
      - {when: ship_moved, effects: [{do: gain, vp: 1}]}
      - {rule: extra_move, amount: 1}
    source: rulebook
    reconstructed: [level]
  - id: military_research
    name: Military Research
    name_pl: Badania wojskowe
    level: 1
    powers:
      - {when: military_step, effects: [{do: advance, tracks: [technology, politics], steps: 1, optional: true}]}
    source: rulebook
    reconstructed: [level]
  - id: deep_mining
    name: Deep Mining
    name_pl: Głębokie odwierty
    level: 1
    powers:
      - {when: mining_action, effects: [{do: gain, any: 1, vp: 1}]}
    source: rulebook
    reconstructed: [level]
  - id: larger_log
    name: Larger Log
    name_pl: Większy dziennik
    level: 1
    powers:
      - {rule: mission_limit, amount: 3}
    source: rulebook
    reconstructed: [level]
  - id: teamwork
    name: Teamwork
    name_pl: Praca zespołowa
    level: 1
    powers:
      - {when: secondary_action, effects: [{do: gain, vp: 1}]}
    source: rulebook
    reconstructed: [level]
  - id: mission_subsidy
    name: Mission Subsidy
    name_pl: Dotacja na misje
    level: 1
    powers:
      - {rule: discount, applies_to: mission, cost: {credit: 1}}
    source: rulebook
    reconstructed: [level]
  - id: recycling
    name: Recycling
    name_pl: Recykling
    level: 1
    powers:
      - {when: own_turn, cost: {alien: 1}, effects: [{do: gain, vp: 2}, {do: reuse_bonus_token}], per_round: 1}
    source: rulebook
    reconstructed: [level]
  - id: survey_industry
    name: Survey Industry
    name_pl: Przemysł zwiadowczy
    level: 1
    powers:
      - {when: exploration_action, effects: [{do: advance, tracks: [production], steps: 1}]}
    source: rulebook
    reconstructed: [level]
  - id: deterrence
    name: Deterrence
    name_pl: Odstraszanie
    level: 1
    powers:
      - {rule: military_scoring, amount: 2, no_loss: true}
    source: rulebook
    reconstructed: [level]
  - id: archives
    name: Archives
    name_pl: Archiwa
    level: 1
    powers:
      - {when: technology_marked, effects: [{do: gain, vp: 1}]}
      - {when: mission_taken, effects: [{do: gain, vp: 1}]}
    source: rulebook
    reconstructed: [level]
  - id: wormhole_engineering
    name: Wormhole Engineering
    name_pl: Inżynieria tuneli
    level: 2
    powers:
      - {rule: wormhole_alternative, cost: {any: 2}, effects: [{do: gain, vp: 2}]}
    source: rulebook
    reconstructed: [level]
  - id: mission_prestige
    name: Mission Prestige
    name_pl: Prestiż misji
    level: 2
    powers:
      - {when: trade_or_military_symbol, effects: [{do: gain, vp: 1}]}
    source: rulebook
    reconstructed: [level]
  - id: planetary_tourism
    name: Planetary Tourism
    name_pl: Turystyka planetarna
    level: 2
    powers:
      - {when: planet_action, effects: [{do: gain, vp: 2}]}
    source: rulebook
    reconstructed: [level]
  - id: automation
    name: Automation
    name_pl: Automatyzacja
    level: 2
    powers:
      - {when: production_step, effects: [{do: collect}]}
    source: rulebook
    reconstructed: [level]
  - id: trade_agreements
    name: Trade Agreements
    name_pl: Umowy handlowe
    level: 2
    powers:
      - {rule: discount, applies_to: trade_step, cost: {alien: 1}}
    source: rulebook
    reconstructed: [level]
  - id: lobbying
    name: Lobbying
    name_pl: Lobbing
    level: 2
    powers:
      - {when: senate_seat, effects: [{do: gain, vp: 3}]}
    source: rulebook
    reconstructed: [level]
  - id: orbital_stations
    name: Orbital Stations
    name_pl: Stacje orbitalne
    level: 2
    powers:
      - {rule: overfill_action_planets}
    source: rulebook
    reconstructed: [level]
  - id: diplomatic_access
    name: Diplomatic Access
    name_pl: Paszport dyplomatyczny
    level: 2
    powers:
      - {rule: use_rival_action_planet, per_round: 1}
    source: rulebook
    reconstructed: [level]
  - id: think_tank
    name: Think Tank
    name_pl: Sztab ekspertów
    level: 2
    powers:
      - {rule: level_bonus, tracks: [technology, politics], amount: 1}
    source: rulebook
    reconstructed: [level]
  - id: override
    name: Override
    name_pl: Obejście procedur
    level: 2
    powers:
      - {rule: use_occupied_actions}
    source: rulebook
    reconstructed: [level]
  - id: trade_and_military_legacy
    name: Legacy of Power
    name_pl: Dziedzictwo potęgi
    level: 3
    powers:
      - {end_game: [{vp: 1, count: level, track: trade}, {vp: 1, count: level, track: military}]}
    source: rulebook
    reconstructed: [level]
  - id: field_promotion
    name: Field Promotion
    name_pl: Awans polowy
    level: 3
    powers:
      - {rule: secondary_as_main, per_round: 1}
    source: rulebook
    reconstructed: [level]
  - id: breakthrough
    name: Breakthrough
    name_pl: Przełom
    level: 3
    powers:
      - {when: acquired, effects: [{do: choose, options: [[{do: advance, tracks: [military], steps: 1}], [{do: advance, tracks: [trade], steps: 1}], [{do: pay, cost: {alien: 2}, effects: [{do: advance, tracks: [military], steps: 1}, {do: advance, tracks: [trade], steps: 1}]}]]}]}
    source: rulebook
    reconstructed: [level]
  - id: production_legacy
    name: Legacy of Industry
    name_pl: Dziedzictwo przemysłu
    level: 3
    powers:
      - {end_game: [{vp: 1, count: level, track: production}]}
    source: rulebook
    reconstructed: [level]
  - id: shared_knowledge
    name: Shared Knowledge
    name_pl: Wspólna wiedza
    level: 3
    powers:
      - {end_game: [{vp: 1, count: markers_on_own_technologies}]}
    source: rulebook
    reconstructed: [level]
  - id: initiative
    name: Initiative
    name_pl: Inicjatywa
    level: 3
    powers:
      - {when: acquired, effects: [{do: action, action: any, level: main}]}
    source: rulebook
    reconstructed: [level]
  - id: technology_and_politics_legacy
    name: Legacy of Thought
    name_pl: Dziedzictwo myśli
    level: 3
    powers:
      - {end_game: [{vp: 1, count: level, track: technology}, {vp: 1, count: level, track: politics}]}
    source: rulebook
    reconstructed: [level]
  - id: ambition
    name: Ambition
    name_pl: Ambicja
    level: 3
    powers:
      - {end_game: [{vp: 2, count: goal_items, max_vp: 12}]}
    source: rulebook
    reconstructed: [level]
  - id: remote_outpost
    name: Remote Outpost
    name_pl: Odległa placówka
    level: 3
    powers:
      - {when: acquired, effects: [{do: place_outpost, where: any_action_planet}]}
    source: rulebook
    reconstructed: [level]
  - id: shortcut
    name: Shortcut
    name_pl: Droga na skróty
    level: 3
    powers:
      - {when: acquired, effects: [{do: complete_mission}]}
    source: rulebook
    reconstructed: [level]

decrees:
  - id: three_colours
    name: Diversity Act
    name_pl: Dekret o różnorodności
    group: a
    requires: [{count: distinct_colours, at_least: 3}]
    source: rulebook
    reconstructed: [group]
  - id: gray_or_yellow
    name: Dust and Sun Act
    name_pl: Dekret pyłu i słońca
    group: a
    requires:
      - {any_of: [{count: outposts, at_least: 3, colour: gray}, {count: outposts, at_least: 3, colour: yellow}]}
    source: rulebook
    reconstructed: [group]
  - id: purple_or_green
    name: Stone and Leaf Act
    name_pl: Dekret skały i liścia
    group: a
    requires:
      - {any_of: [{count: outposts, at_least: 3, colour: purple}, {count: outposts, at_least: 3, colour: green}]}
    source: rulebook
    reconstructed: [group]
  - id: action_planets
    name: Settlement Act
    name_pl: Dekret osadniczy
    group: b
    requires: [{count: outposts, at_least: 3, type: action}]
    source: rulebook
    reconstructed: [group]
  - id: mining_planets
    name: Mining Act
    name_pl: Dekret górniczy
    group: b
    requires: [{count: outposts, at_least: 3, type: mining}]
    source: rulebook
    reconstructed: [group]
  - id: three_planet_types
    name: Frontier Act
    name_pl: Dekret o pograniczu
    group: b
    requires:
      - {count: outposts, at_least: 1, type: action}
      - {count: outposts, at_least: 1, type: mining}
      - {count: outposts, at_least: 1, type: wild}
    source: rulebook
    reconstructed: [group]
  - id: technology_and_politics
    name: Progress Act
    name_pl: Dekret o postępie
    group: c
    requires:
      - {count: level, track: technology, at_least: 6}
      - {count: level, track: politics, at_least: 6}
    source: rulebook
    reconstructed: [group]
  - id: trade_and_military
    name: Convoy Act
    name_pl: Dekret o konwojach
    group: c
    requires: [{count: level, track: trade, at_least: 4}, {count: level, track: military, at_least: 4}]
    source: rulebook
    reconstructed: [group]
  - id: three_pirates
    name: Piracy Act
    name_pl: Dekret o piractwie
    group: c
    requires: [{count: pirates, at_least: 3}]
    source: rulebook
    reconstructed: [group]
  - id: three_mission_types
    name: Service Act
    name_pl: Dekret o służbie
    group: d
    requires: [{count: distinct_mission_types, at_least: 3}]
    source: rulebook
    reconstructed: [group]
  - id: three_technologies
    name: Patent Act
    name_pl: Dekret patentowy
    group: d
    requires: [{count: technologies, at_least: 3}]
    source: rulebook
    reconstructed: [group]
  - id: commercial_or_war
    name: Veterans Act
    name_pl: Dekret o weteranach
    group: d
    requires:
      - {any_of: [{count: missions, at_least: 3, type: commercial}, {count: missions, at_least: 3, type: war}]}
    source: rulebook
    reconstructed: [group]

senate_offices:
  - id: expansion
    name: Office of Expansion
    name_pl: Biuro ekspansji
    effects: [{do: move, steps: 1}, {do: place_outpost, free: true}, {do: gain, vp: 6}]
    source: rulebook
    reconstructed: [effects]
    # Only the length of the move is filled in.
  - id: prestige
    name: Office of Prestige
    name_pl: Biuro prestiżu
    effects: [{do: gain, vp: 9}]
    source: rulebook
  - id: military_or_trade
    name: Office of Fleets
    name_pl: Biuro flot
    effects: [{do: advance, tracks: [military, trade], steps: 1}, {do: gain, vp: 5}]
    source: rulebook
  - id: recruitment
    name: Office of Recruitment
    name_pl: Biuro rekrutacji
    effects:
      - {do: mobilize}
      - {do: advance, tracks: [technology, politics, production, military, trade], steps: 1}
      - {do: advance, tracks: [technology, politics, production, military, trade], steps: 1}
      - {do: gain, vp: 4}
    source: rulebook

goals:
  - id: technologies_or_missions
    name: Achiever
    name_pl: Człowiek czynu
    combine: best
    lines: [{vp: 2, count: technologies}, {vp: 2, count: missions}]
    source: rulebook
  - id: cultural_missions
    name: Patron
    name_pl: Mecenas
    combine: sum
    lines: [{vp: 4, count: missions, type: cultural}]
    source: rulebook
  - id: commercial_missions
    name: Magnate
    name_pl: Magnat
    combine: sum
    lines: [{vp: 4, count: missions, type: commercial}]
    source: rulebook
  - id: war_missions
    name: Warlord
    name_pl: Wódz
    combine: sum
    lines: [{vp: 4, count: missions, type: war}]
    source: rulebook
  - id: pirates_or_war
    name: Peacekeeper
    name_pl: Stróż pokoju
    combine: best
    lines: [{vp: 3, count: pirates}, {vp: 3, count: missions, type: war}]
    source: rulebook
  - id: yellow_planets
    name: Yellow Worlds
    name_pl: Żółte światy
    combine: sum
    lines: [{vp: 3, count: outposts, colour: yellow}]
    source: rulebook
  - id: purple_planets
    name: Purple Worlds
    name_pl: Fioletowe światy
    combine: sum
    lines: [{vp: 3, count: outposts, colour: purple}]
    source: rulebook
  - id: green_planets
    name: Green Worlds
    name_pl: Zielone światy
    combine: sum
    lines: [{vp: 3, count: outposts, colour: green}]
    source: rulebook
  - id: gray_planets
    name: Gray Worlds
    name_pl: Szare światy
    combine: sum
    lines: [{vp: 4, count: outposts, colour: gray}]
    source: rulebook
  - id: outposts_or_technologies
    name: Builder
    name_pl: Budowniczy
    combine: best
    lines: [{vp: 2, count: outposts}, {vp: 2, count: technologies}]
    source: rulebook
  - id: pirates
    name: Pirate Hunter
    name_pl: Łowca piratów
    combine: sum
    lines: [{vp: 5, count: pirates}]
    source: rulebook
  - id: trade_planets
    name: Trade Network
    name_pl: Sieć handlowa
    combine: sum
    lines: [{vp: 3, count: outposts, trade_requirement: true}]
    source: rulebook
  - id: outposts_and_resources
    name: Quartermaster
    name_pl: Kwatermistrz
    combine: sum
    lines: [{vp: 2, count: outposts}, {vp: 1, count: resources, max_vp: 12}]
    source: rulebook
  - id: three_tracks
    name: Polymath
    name_pl: Erudyta
    combine: sum
    lines:
      - {vp: 1, count: level, track: technology}
      - {vp: 1, count: level, track: politics}
      - {vp: 1, count: level, track: production}
    source: rulebook

abilities:
  - id: lieutenant
    name: Lieutenant
    name_pl: Porucznik
    powers:
      - {rule: lieutenant}
    source: rulebook
  - id: technological_nightmare
    name: Technological Nightmare
    name_pl: Koszmar technologiczny
    powers:
      - {rule: own_planet, planet: technological_nightmare}
      - {rule: wormhole_anywhere}
    source: rulebook
  - id: diplomats
    name: Diplomats
    name_pl: Dyplomaci
    powers:
      - {when: acquired, effects: [{do: advance, tracks: [politics], steps: 1}]}
      - {rule: mission_reach, amount: 1}
      - {rule: discount, applies_to: mission, cost: {any: 1}}
    source: rulebook
  - id: secret_cache
    name: Secret Cache
    name_pl: Tajny schowek
    powers:
      - {rule: bonus_token_reserve, basic: 3, advanced: 2, per_round: 1}
    source: rulebook
  - id: merchants
    name: Merchants
    name_pl: Kupcy
    powers:
      - {when: acquired, effects: [{do: advance, tracks: [trade], steps: 2}]}
    source: rulebook
  - id: private_omni
    name: Private Omni Space
    name_pl: Osobista wszechakcja
    powers:
      - {rule: private_omni_space}
    source: rulebook
  - id: arms_dealers
    name: Arms Dealers
    name_pl: Handlarze bronią
    powers:
      - {when: acquired, effects: [{do: advance, tracks: [military], steps: 1}]}
      - {when: any_military_step_from_card_or_planet, effects: [{do: gain, vp: 2}]}
    source: rulebook
  - id: scavengers
    name: Scavengers
    name_pl: Zbieracze
    powers:
      - {rule: refill_empty_stock, items: [ore, energy, alien, credit], amount: 1}
    source: rulebook
  - id: pioneers
    name: Pioneers
    name_pl: Pionierzy
    powers:
      - {when: acquired, effects: [{do: mobilize}, {do: place_outpost, where: any_action_planet, free: true}]}
    source: rulebook
    reconstructed: [powers]
    # Only the waived ore cost is filled in.
  - id: second_ship
    name: Second Ship
    name_pl: Drugi statek
    powers:
      - {rule: second_ship}
    source: rulebook
