# New Frontiers: the tiles, as a Starhall pack.
#
# MOST OF THESE TILES ARE STAND-INS, because no list of the printed ones is public. The set meets every count
# in the rulebook. Correct a copy from your own box, tile by tile, and then:
#     starhall pack check my-box.yaml
#     starhall play new_frontiers --option pack=my-box.yaml      (or choose the file for a new table)
#
# EVERY TILE
#   id             letters a to z, digits and underscores; other tiles refer to it
#   name, name_pl  name_pl is shown in Polish; leave it out to show `name` there too
#   cost           in credits, or the defense of a military world
#   vp, keywords   keywords: alien, imperium, rebel, terraforming, uplift
#   powers, score  see below; `score` makes it a "?" tile
#   source         box (the default) | rulebook | public | reconstructed, which is marked as a stand-in
#   reconstructed  the fields that are guessed, on a tile that is partly known
#                  When a tile matches your box, delete `source` and `reconstructed`, and its mark goes.
#   text           shown in the tile's help, and never acted on
#   out_of_play    true for a tile whose powers cannot be written here: it keeps its `text`, and is not dealt
#
# WORLDS AND HOME COLONIES
#   military       true or false            colonists  1 or 2 (worlds only)
#   kind           novelty | rare | genes | alien | gray | any (its owner names the kind)
#   goods          production | windfall | none (for gray)       no_trade   true if its good cannot be sold
#   mat, side      home colonies only; side: first (the first-game side) | back
#
# DEVELOPMENTS
#   size           small | large            stack      the two sides of a tile share one
#   side           both | first (the first-game side) | back
#
# A POWER is a trigger, a condition, a cost and an effect. Only `action` and `effect` are needed.
#   action         explore | develop | settle | produce | trade (acts on each sale) | consume
#   when           action (once, the default) | developed | settled | produced_here | end (after everyone)
#   target         a FILTER on the tile being bought, settled or sold from
#   condition      a COUNT with at_least, at_most, or most: true (more than each rival)
#   cost           goods: [a kind or any, ...], distinct: true, credits, colonists, discard: true (this tile)
#   effect         gains:    credits, vp, colonists, worlds (from the bag), windfall: a kind or any, sale: true
#                  or rules: discount, military (with a cost, these two last for the action),
#                            pay_military: true (with its own discount), second_settle: true,
#                            upgrade: {least, most}, replace: true
#   per            a COUNT that multiplies the effect
#   times          how often the cost may be paid            optional   true for "you may"
#
# A SCORE line is {vp, match: FILTER}, where a tile counts on its best line only, or {vp, per: COUNT}.
#
# A FILTER has any of: tile (world | development), kind, not_kind, goods, military, size, keyword,
#   has_power (an action), min_cost, max_cost, id (a list). All must hold.
# A COUNT has `of`: tiles (the default) or explored, each with match: FILTER; goods, produced or consumed, each
#   with `kind`; produced_kinds, military, vp_chips or colonists. `plus: FILTER` adds tiles, and `every` divides.

game: new_frontiers
format: 1
name: Starhall stand-ins

home_colonies:
  - id: old_earth
    name: Old Earth
    name_pl: Stara Ziemia
    mat: 1
    side: first
    military: false
    cost: 3
    kind: gray
    goods: none
    vp: 2
    powers:
      - {action: trade, effect: {credits: 1}}
      - {action: consume, cost: {goods: [any, any]}, effect: {vp: 3}}
    source: rulebook
    reconstructed: [mat, side, military, cost, kind, goods, keywords, vp, powers]
    # Known: the consume power. Might be a world from the bag.

  - id: starry_rift_pioneers
    name: Starry Rift Pioneers
    name_pl: Pionierzy Gwiezdnej Szczeliny
    mat: 1
    side: back
    military: false
    cost: 2
    kind: novelty
    goods: windfall
    vp: 0
    powers:
      - {action: produce, effect: {windfall: any}}
    source: reconstructed

  - id: epsilon_eridani
    name: Epsilon Eridani
    name_pl: Epsilon Eridani
    mat: 2
    side: first
    military: false
    cost: 2
    kind: gray
    goods: none
    vp: 2
    powers:
      - {action: settle, effect: {military: 1}}
      - {action: consume, cost: {goods: [any]}, effect: {credits: 1, vp: 1}}
    source: reconstructed

  - id: ancient_race
    name: Ancient Race
    name_pl: Starożytna rasa
    mat: 2
    side: back
    military: false
    cost: 2
    kind: genes
    goods: windfall
    vp: 0
    source: reconstructed

  - id: alpha_centauri
    name: Alpha Centauri
    name_pl: Alfa Centauri
    mat: 3
    side: first
    military: false
    cost: 2
    kind: rare
    goods: windfall
    vp: 0
    powers:
      - {action: settle, target: {kind: rare}, effect: {discount: 1}}
      - {action: settle, target: {kind: rare}, effect: {military: 1}}
    source: reconstructed

  - id: dying_colony
    name: Dying Colony
    name_pl: Umierająca Kolonia
    mat: 3
    side: back
    military: false
    cost: 1
    kind: gray
    goods: none
    vp: 0
    powers:
      - {action: settle, target: {military: false, not_kind: alien}, effect: {replace: true}}
    source: rulebook
    reconstructed: [mat, side, military, cost, kind, goods, keywords, vp, powers]
    # Known: a power that swaps a colony for a new world. Might be a world from the bag.

  - id: new_sparta
    name: New Sparta
    name_pl: Nowa Sparta
    mat: 4
    side: first
    military: true
    cost: 2
    kind: gray
    goods: none
    vp: 1
    powers:
      - {action: settle, effect: {military: 2}}
    source: reconstructed

  - id: damaged_alien_factory
    name: Damaged Alien Factory
    name_pl: Uszkodzona fabryka Obcych
    mat: 4
    side: back
    military: true
    cost: 3
    kind: alien
    goods: production
    no_trade: true
    keywords: [alien]
    vp: 1
    powers:
      - {action: consume, cost: {goods: [alien]}, effect: {vp: 1}}
    source: reconstructed

  - id: earths_lost_colony
    name: Earth's Lost Colony
    name_pl: Zaginiona kolonia Ziemi
    mat: 5
    side: first
    military: false
    cost: 2
    kind: novelty
    goods: production
    vp: 1
    powers:
      - {action: consume, cost: {goods: [any]}, effect: {vp: 1}}
    source: reconstructed

  - id: separatist_colony
    name: Separatist Colony
    name_pl: Kolonia separatystów
    mat: 5
    side: back
    military: false
    cost: 2
    kind: gray
    goods: none
    vp: 1
    powers:
      - {action: explore, effect: {credits: 1}}
      - {action: settle, effect: {military: 1}}
    source: reconstructed

  - id: galactic_developers
    name: Galactic Developers
    name_pl: Galaktyczni konstruktorzy
    mat: 6
    side: first
    military: false
    cost: 2
    kind: gray
    goods: none
    vp: 0
    powers:
      - {action: develop, when: developed, effect: {credits: 1}}
      - {action: consume, cost: {goods: [any]}, effect: {vp: 1}}
    source: reconstructed

  - id: rebel_mutineers
    name: Rebel Mutineers
    name_pl: Buntownicy Rebelii
    mat: 6
    side: back
    military: true
    cost: 2
    kind: novelty
    goods: windfall
    keywords: [rebel]
    vp: 2
    powers:
      - {action: settle, effect: {military: 1}}
    source: reconstructed

  - id: imperium_warlord
    name: Imperium Warlord
    name_pl: Imperialny watażka
    mat: 7
    side: first
    military: false
    cost: 2
    kind: gray
    goods: none
    keywords: [imperium]
    vp: 2
    powers:
      - {action: settle, effect: {military: 1}}
      - {action: settle, target: {keyword: rebel}, effect: {military: 1}}
    source: reconstructed

  - id: abandoned_mine_squatters
    name: Abandoned Mine Squatters
    name_pl: Osadnicy z opuszczonej kopalni
    mat: 7
    side: back
    military: false
    cost: 1
    kind: rare
    goods: windfall
    vp: 1
    powers:
      - {action: consume, cost: {goods: [rare]}, effect: {credits: 1, vp: 1}}
    source: reconstructed

  - id: uplift_researchers
    name: Uplift Researchers
    name_pl: Badacze ras wspomaganych
    mat: 8
    side: first
    military: false
    cost: 2
    kind: gray
    goods: none
    keywords: [uplift]
    vp: 2
    powers:
      - {action: settle, effect: {discount: 1}}
      - {action: settle, target: {keyword: uplift}, effect: {pay_military: true}}
    source: reconstructed

  - id: rebel_cantina
    name: Rebel Cantina
    name_pl: Kantyna Rebelii
    mat: 8
    side: back
    military: false
    cost: 2
    kind: gray
    goods: none
    keywords: [rebel]
    vp: 0
    powers:
      - {action: settle, target: {not_kind: alien}, effect: {pay_military: true}}
      - {action: produce, effect: {credits: 1}, per: {match: {tile: world, keyword: rebel}}}
    source: reconstructed

worlds:
  - id: rebel_fuel_cache
    name: Rebel Fuel Cache
    name_pl: Skład paliwa Rebelii
    military: true
    cost: 1
    colonists: 1
    kind: rare
    goods: windfall
    keywords: [rebel]
    vp: 1
    source: reconstructed

  - id: rebel_sympathizers
    name: Rebel Sympathizers
    name_pl: Sympatycy Rebelii
    military: true
    cost: 1
    colonists: 1
    kind: novelty
    goods: windfall
    keywords: [rebel]
    vp: 1
    powers:
      - {action: produce, when: produced_here, effect: {credits: 1}}
    source: reconstructed

  - id: devolved_uplift_race
    name: Devolved Uplift Race
    name_pl: Zdziczała rasa wspomagana
    military: true
    cost: 1
    colonists: 1
    kind: novelty
    goods: production
    keywords: [uplift]
    vp: 1
    source: reconstructed

  - id: rebel_uplift_world
    name: Rebel Uplift World
    name_pl: Wspomagany świat Rebelii
    military: true
    cost: 1
    colonists: 1
    kind: gray
    goods: none
    keywords: [rebel, uplift]
    vp: 1
    powers:
      - {action: settle, effect: {military: 1}, per: {match: {tile: world, keyword: uplift}}}
    source: reconstructed

  - id: imperium_fifth_column
    name: Imperium Fifth Column
    name_pl: Imperialna piąta kolumna
    military: true
    cost: 1
    colonists: 1
    kind: gray
    goods: none
    keywords: [imperium]
    vp: 0
    powers:
      - {action: settle, effect: {military: 1}}
      - {action: produce, effect: {credits: 1}, per: {match: {tile: world, keyword: imperium}}}
    source: reconstructed

  - id: rebel_miners
    name: Rebel Miners
    name_pl: Górnicy Rebelii
    military: true
    cost: 2
    colonists: 1
    kind: rare
    goods: production
    keywords: [rebel]
    vp: 1
    source: reconstructed

  - id: former_penal_colony
    name: Former Penal Colony
    name_pl: Dawna kolonia karna
    military: true
    cost: 2
    colonists: 1
    kind: novelty
    goods: windfall
    vp: 1
    powers:
      - {action: settle, effect: {military: 1}}
    source: reconstructed

  - id: avian_uplift_race
    name: Avian Uplift Race
    name_pl: Wspomagana rasa ptaków
    military: true
    cost: 2
    colonists: 1
    kind: genes
    goods: windfall
    keywords: [uplift]
    vp: 2
    source: reconstructed

  - id: reptilian_uplift_race
    name: Reptilian Uplift Race
    name_pl: Wspomagana rasa gadów
    military: true
    cost: 2
    colonists: 1
    kind: genes
    goods: windfall
    keywords: [uplift]
    vp: 2
    source: reconstructed

  - id: aquatic_uplift_race
    name: Aquatic Uplift Race
    name_pl: Wspomagana rasa wodna
    military: true
    cost: 2
    colonists: 1
    kind: genes
    goods: windfall
    keywords: [uplift]
    vp: 2
    source: reconstructed

  - id: alien_robot_sentry
    name: Alien Robot Sentry
    name_pl: Robot strażniczy Obcych
    military: true
    cost: 2
    colonists: 1
    kind: alien
    goods: windfall
    keywords: [alien]
    vp: 2
    source: reconstructed

  - id: rebel_warrior_race
    name: Rebel Warrior Race
    name_pl: Wojownicza rasa Rebelii
    military: true
    cost: 3
    colonists: 2
    kind: genes
    goods: windfall
    keywords: [rebel]
    vp: 2
    powers:
      - {action: settle, effect: {military: 1}}
    source: reconstructed

  - id: rebel_underground
    name: Rebel Underground
    name_pl: Podziemie Rebelii
    military: true
    cost: 3
    colonists: 2
    kind: gray
    goods: none
    keywords: [rebel]
    vp: 4
    powers:
      - {action: produce, effect: {credits: 1}}
    source: reconstructed

  - id: imperium_fuel_depot
    name: Imperium Fuel Depot
    name_pl: Imperialny skład paliwa
    military: true
    cost: 3
    colonists: 1
    kind: rare
    goods: production
    keywords: [imperium]
    vp: 1
    powers:
      - {action: settle, when: settled, effect: {credits: 1}}
    source: reconstructed

  - id: malevolent_lifeforms
    name: Malevolent Lifeforms
    name_pl: Wrogie formy życia
    military: true
    cost: 4
    colonists: 2
    kind: genes
    goods: production
    vp: 2
    powers:
      - {action: explore, effect: {credits: 1}}
    source: reconstructed

  - id: uplift_coalition
    name: Uplift Coalition
    name_pl: Koalicja ras wspomaganych
    military: true
    cost: 4
    colonists: 1
    kind: genes
    goods: windfall
    keywords: [uplift]
    vp: 0
    powers:
      - {action: settle, effect: {military: 1}}
    score:
      - {vp: 1, match: {keyword: uplift}}
    source: reconstructed

  - id: self_repairing_alien_artillery
    name: Self-Repairing Alien Artillery
    name_pl: Samonaprawcza artyleria Obcych
    military: true
    cost: 4
    colonists: 1
    kind: alien
    goods: production
    keywords: [alien]
    vp: 1
    powers:
      - {action: settle, cost: {goods: [alien]}, effect: {military: 3}}
    source: reconstructed

  - id: imperium_blaster_gem_depot
    name: Imperium Blaster Gem Depot
    name_pl: Imperialny skład kryształów
    military: true
    cost: 5
    colonists: 1
    kind: rare
    goods: windfall
    keywords: [imperium]
    vp: 3
    powers:
      - {action: settle, effect: {military: 2}}
      - {action: trade, target: {kind: rare}, effect: {credits: 1}}
    source: reconstructed

  - id: rebel_outpost
    name: Rebel Outpost
    name_pl: Placówka Rebelii
    military: true
    cost: 5
    colonists: 1
    kind: gray
    goods: none
    keywords: [rebel]
    vp: 5
    powers:
      - {action: settle, effect: {military: 1}}
    source: reconstructed

  - id: lost_alien_battle_fleet
    name: Lost Alien Battle Fleet
    name_pl: Zaginiona flota Obcych
    military: true
    cost: 6
    colonists: 2
    kind: alien
    goods: production
    keywords: [alien]
    vp: 4
    powers:
      - {action: settle, effect: {military: 3}}
    source: reconstructed

  - id: rebel_base
    name: Rebel Base
    name_pl: Baza Rebelii
    military: true
    cost: 6
    colonists: 2
    kind: gray
    goods: none
    keywords: [rebel]
    vp: 6
    source: reconstructed

  - id: rebel_homeworld
    name: Rebel Homeworld
    name_pl: Ojczyzna Rebelii
    military: true
    cost: 7
    colonists: 2
    kind: gray
    goods: none
    keywords: [rebel]
    vp: 7
    source: reconstructed

  - id: alien_monolith
    name: Alien Monolith
    name_pl: Monolit Obcych
    military: true
    cost: 8
    colonists: 1
    kind: alien
    goods: windfall
    keywords: [alien]
    vp: 8
    source: reconstructed

  - id: rebel_resistance
    name: Rebel Resistance
    name_pl: Ruch oporu Rebelii
    military: true
    cost: 8
    colonists: 2
    kind: gray
    goods: none
    keywords: [rebel]
    vp: 0
    powers:
      - {action: produce, effect: {credits: 1}, per: {match: {tile: world, military: true, keyword: rebel}}}
    score:
      - {vp: 2, match: {keyword: rebel}}
    source: reconstructed

  - id: rebel_stronghold
    name: Rebel Stronghold
    name_pl: Twierdza Rebelii
    military: true
    cost: 9
    colonists: 2
    kind: gray
    goods: none
    keywords: [rebel]
    vp: 9
    source: reconstructed

  - id: alien_sentinels
    name: Alien Sentinels
    name_pl: Wartownicy Obcych
    military: true
    cost: 9
    colonists: 1
    kind: alien
    goods: windfall
    keywords: [alien]
    vp: 9
    source: reconstructed

  - id: alien_oort_cloud_refinery
    name: Alien Oort Cloud Refinery
    name_pl: Rafineria Obcych w Obłoku Oorta
    military: false
    cost: 0
    colonists: 1
    kind: any
    goods: windfall
    no_trade: true
    keywords: [alien]
    vp: 1
    source: rulebook
    reconstructed: [cost, colonists, goods, vp, powers]

  - id: artist_settlement
    name: Artist Settlement
    name_pl: Osada artystów
    military: false
    cost: 1
    colonists: 1
    kind: novelty
    goods: production
    vp: 1
    source: public  # https://spacebiff.com/2019/01/18/new-frontiers/
    reconstructed: [military, cost, colonists, keywords, powers]

  - id: secluded_world
    name: Secluded World
    name_pl: Odosobniony świat
    military: false
    cost: 1
    colonists: 1
    kind: novelty
    goods: production
    vp: 1
    powers:
      - {action: consume, cost: {goods: [any]}, effect: {credits: 1}}
    source: reconstructed

  - id: empath_world
    name: Empath World
    name_pl: Świat empatów
    military: false
    cost: 1
    colonists: 1
    kind: genes
    goods: windfall
    vp: 1
    powers:
      - {action: settle, effect: {military: -1}}
    source: reconstructed

  - id: gem_world
    name: Gem World
    name_pl: Świat klejnotów
    military: false
    cost: 2
    colonists: 1
    kind: novelty
    goods: production
    vp: 1
    powers:
      - {action: produce, when: produced_here, effect: {credits: 1}}
    source: reconstructed

  - id: spice_world
    name: Spice World
    name_pl: Świat ze złożami przypraw
    military: false
    cost: 2
    colonists: 1
    kind: novelty
    goods: production
    vp: 1
    powers:
      - {action: trade, target: {kind: novelty}, effect: {credits: 2}}
    source: rulebook
    reconstructed: [military, cost, colonists, kind, goods, keywords, vp, powers]
    # Known: a trade bonus tied to one kind.

  - id: new_vinland
    name: New Vinland
    name_pl: Nowa Winlandia
    military: false
    cost: 2
    colonists: 2
    kind: novelty
    goods: production
    vp: 1
    powers:
      - {action: consume, cost: {goods: [any]}, effect: {credits: 2}}
    source: rulebook
    reconstructed: [military, cost, colonists, kind, goods, keywords, vp]

  - id: space_port
    name: Space Port
    name_pl: Port kosmiczny
    military: false
    cost: 2
    colonists: 2
    kind: novelty
    goods: production
    vp: 1
    powers:
      - {action: trade, target: {kind: rare}, effect: {credits: 2}}
    source: reconstructed

  - id: galactic_survey_headquarters
    name: Galactic Survey Headquarters
    name_pl: Sztab Galaktycznego Zwiadu
    military: false
    cost: 2
    colonists: 1
    kind: novelty
    goods: production
    vp: 1
    powers:
      - {action: explore, effect: {worlds: 1}}
    source: reconstructed

  - id: retrofit_and_salvage
    name: Retrofit and Salvage
    name_pl: Remonty i odzysk
    military: false
    cost: 2
    colonists: 2
    kind: novelty
    goods: production
    vp: 1
    powers:
      - {action: develop, effect: {discount: 1}}
    source: reconstructed

  - id: asteroid_belt
    name: Asteroid Belt
    name_pl: Pas asteroid
    military: false
    cost: 2
    colonists: 1
    kind: rare
    goods: windfall
    vp: 2
    source: reconstructed

  - id: radioactive_world
    name: Radioactive World
    name_pl: Radioaktywny świat
    military: false
    cost: 2
    colonists: 1
    kind: rare
    goods: windfall
    vp: 1
    powers:
      - {action: explore, effect: {credits: 1}}
    source: reconstructed

  - id: volcanic_world
    name: Volcanic World
    name_pl: Wulkaniczny świat
    military: false
    cost: 2
    colonists: 1
    kind: rare
    goods: production
    vp: 1
    source: reconstructed

  - id: terraforming_uplift_project
    name: Terraforming Uplift Project
    name_pl: Wspomagany projekt terraformujący
    military: false
    cost: 2
    colonists: 1
    kind: rare
    goods: windfall
    keywords: [terraforming, uplift]
    vp: 0
    powers:
      - {action: consume, cost: {goods: [rare, genes]}, effect: {vp: 3}}
    source: reconstructed

  - id: imperium_mining_outpost
    name: Imperium Mining Outpost
    name_pl: Imperialna placówka górnicza
    military: false
    cost: 2
    colonists: 1
    kind: rare
    goods: production
    keywords: [imperium]
    vp: 0
    powers:
      - {action: settle, target: {keyword: rebel}, effect: {military: 1}}
    source: reconstructed
    # Invented to reach four non-military Imperium worlds.

  - id: alien_fuel_refinery
    name: Alien Fuel Refinery
    name_pl: Rafineria paliwa Obcych
    military: false
    cost: 2
    colonists: 2
    kind: alien
    goods: production
    no_trade: true
    keywords: [alien]
    vp: 2
    powers:
      - {action: develop, effect: {discount: 1}}
    source: reconstructed

  - id: comet_zone
    name: Comet Zone
    name_pl: Strefa występowania komet
    military: false
    cost: 3
    colonists: 1
    kind: rare
    goods: production
    vp: 2
    powers:
      - {action: produce, when: produced_here, effect: {credits: 1}}
    source: rulebook
    reconstructed: [military, cost, colonists, kind, goods, keywords, vp, powers]
    # Known: pays credits when it produces.

  - id: deep_space_symbionts
    name: Deep Space Symbionts
    name_pl: Symbionty z głębi kosmosu
    military: false
    cost: 3
    colonists: 1
    kind: genes
    goods: windfall
    vp: 1
    powers:
      - {action: develop, when: developed, effect: {credits: 1}}
    source: public  # https://ja.scribd.com/document/397253602/New-Frontiers
    reconstructed: [military, colonists, kind, goods, keywords]

  - id: alien_rosetta_stone_world
    name: Alien Rosetta Stone World
    name_pl: Kamień z Rosetty Obcych
    military: false
    cost: 3
    colonists: 1
    kind: gray
    goods: none
    keywords: [alien]
    vp: 3
    powers:
      - {action: settle, target: {kind: alien}, effect: {discount: 2}}
      - {action: settle, target: {kind: alien}, effect: {military: 2}}
      - {action: produce, effect: {windfall: alien}}
    source: public  # https://spacebiff.com/2019/01/18/new-frontiers/
    reconstructed: [military, cost, colonists, powers]
    # Known: makes yellow worlds cheaper.

  - id: mining_mole_uplift_race
    name: Mining Mole Uplift Race
    name_pl: Wspomagana rasa kretów
    military: false
    cost: 3
    colonists: 2
    kind: rare
    goods: production
    keywords: [uplift]
    vp: 2
    powers:
      - {action: explore, effect: {credits: 1}}
      - {action: settle, target: {kind: rare}, effect: {discount: 1}}
    source: reconstructed

  - id: plague_world
    name: Plague World
    name_pl: Świat zarazy
    military: false
    cost: 3
    colonists: 1
    kind: genes
    goods: production
    vp: 0
    powers:
      - {action: consume, cost: {goods: [genes]}, effect: {credits: 1, vp: 1}}
    source: reconstructed

  - id: galactic_news_hub
    name: Galactic News Hub
    name_pl: Galaktyczna sieć informacyjna
    military: false
    cost: 4
    colonists: 1
    kind: novelty
    goods: windfall
    vp: 2
    powers:
      - {action: consume, cost: {goods: [novelty, novelty]}, effect: {vp: 3}}
    source: rulebook
    reconstructed: [name, military, cost, colonists, kind, goods, keywords, vp, powers]
    # Known: the Polish name and a consume power tied to a kind. Might be a development.

  - id: imperium_armaments_world
    name: Imperium Armaments World
    name_pl: Imperialny świat zbrojeniowy
    military: false
    cost: 4
    colonists: 2
    kind: rare
    goods: production
    keywords: [imperium]
    vp: 2
    powers:
      - {action: settle, effect: {military: 1}}
    source: reconstructed

  - id: tourist_world
    name: Tourist World
    name_pl: Świat turystyczny
    military: false
    cost: 4
    colonists: 2
    kind: gray
    goods: none
    vp: 2
    powers:
      - {action: consume, cost: {goods: [any, any]}, effect: {vp: 3}}
    source: reconstructed

  - id: adaptable_uplift_race
    name: Adaptable Uplift Race
    name_pl: Wszechstronna rasa wspomagana
    military: false
    cost: 4
    colonists: 1
    kind: genes
    goods: windfall
    keywords: [uplift]
    vp: 2
    powers:
      - {action: consume, cost: {goods: [genes, any]}, effect: {credits: 2, vp: 2}}
    source: reconstructed

  - id: lost_species_ark_world
    name: Lost Species Ark World
    name_pl: Arka wymarłych gatunków
    military: false
    cost: 5
    colonists: 2
    kind: genes
    goods: production
    vp: 3
    powers:
      - {action: produce, when: produced_here, effect: {credits: 2}}
    source: reconstructed

  - id: galactic_studios
    name: Galactic Studios
    name_pl: Galaktyczna wytwórnia
    military: false
    cost: 5
    colonists: 2
    kind: novelty
    goods: production
    vp: 3
    powers:
      - {action: consume, cost: {goods: [any]}, effect: {credits: 1, vp: 1}}
      - {action: produce, when: produced_here, effect: {credits: 1}}
    source: reconstructed

  - id: terraforming_colony
    name: Terraforming Colony
    name_pl: Kolonia terraformująca
    military: false
    cost: 5
    colonists: 2
    kind: novelty
    goods: windfall
    keywords: [terraforming]
    vp: 3
    powers:
      - {action: consume, cost: {goods: [any]}, effect: {credits: 2, vp: 1}}
    source: reconstructed

  - id: imperium_munitions
    name: Imperium Munitions
    name_pl: Imperialne zakłady amunicyjne
    military: false
    cost: 5
    colonists: 2
    kind: rare
    goods: production
    keywords: [imperium]
    vp: 4
    powers:
      - {action: settle, effect: {military: 2}}
      - {action: produce, when: produced_here, effect: {credits: 1}}
    source: reconstructed

  - id: interstellar_trade_port
    name: Interstellar Trade Port
    name_pl: Międzygwiezdny port handlowy
    military: false
    cost: 5
    colonists: 2
    kind: novelty
    goods: production
    vp: 3
    powers:
      - {action: consume, cost: {goods: [any], distinct: true}, effect: {credits: 1, vp: 1}, times: 3}
    source: reconstructed

  - id: deserted_alien_colony
    name: Deserted Alien Colony
    name_pl: Opuszczona kolonia Obcych
    military: false
    cost: 5
    colonists: 1
    kind: alien
    goods: windfall
    keywords: [alien]
    vp: 4
    source: reconstructed

  - id: alien_uplift_chamber
    name: Alien Uplift Chamber
    name_pl: Komora wspomagania Obcych
    military: false
    cost: 6
    colonists: 1
    kind: alien
    goods: windfall
    keywords: [alien, uplift]
    vp: 0
    powers:
      - {action: settle, target: {kind: genes}, effect: {discount: 2}}
      - {action: settle, target: {kind: genes}, effect: {military: 2}}
      - {action: produce, effect: {credits: 1}}
    score:
      - {vp: 2, match: {keyword: uplift}}
    source: reconstructed

  - id: imperium_capital
    name: Imperium Capital
    name_pl: Imperialna stolica
    military: false
    cost: 6
    colonists: 2
    kind: gray
    goods: none
    keywords: [imperium]
    vp: 0
    powers:
      - {action: consume, cost: {goods: [any, any]}, effect: {vp: 3}}
    score:
      - {vp: 2, match: {keyword: imperium}}
    source: reconstructed

  - id: alien_data_repository
    name: Alien Data Repository
    name_pl: Archiwum danych Obcych
    military: false
    cost: 7
    colonists: 1
    kind: alien
    goods: production
    keywords: [alien]
    vp: 6
    powers:
      - {action: explore, effect: {credits: 1}}
    source: reconstructed

developments:
  - id: survey_team
    name: Survey Team
    name_pl: Drużyna zwiadowców
    size: small
    stack: s1
    side: both
    cost: 1
    vp: 1
    powers:
      - {action: explore, effect: {worlds: 1}}
    source: rulebook
    reconstructed: [size, stack, side, cost, keywords, vp, powers]
    # Known: an extra world from the bag during Explore.

  - id: public_works
    name: Public Works
    name_pl: Roboty publiczne
    size: small
    stack: s2
    side: both
    cost: 2
    vp: 1
    powers:
      - {action: consume, cost: {goods: [any]}, effect: {vp: 1}}
    source: reconstructed

  - id: export_duties
    name: Export Duties
    name_pl: Cła eksportowe
    size: small
    stack: s3
    side: both
    cost: 3
    vp: 1
    powers:
      - {action: trade, effect: {credits: 1}}
    source: reconstructed

  - id: contact_specialist
    name: Contact Specialist
    name_pl: Specjalista ds. kontaktów
    size: small
    stack: s4
    side: both
    cost: 2
    vp: 1
    powers:
      - {action: settle, effect: {military: -1}}
      - {action: settle, target: {not_kind: alien}, effect: {pay_military: true, discount: 1}}
    source: rulebook
    reconstructed: [size, stack, side, cost, keywords, vp, powers]
    # Known: the pay_military power. The -1 Military is carried over from Race.

  - id: investment_credits
    name: Investment Credits
    name_pl: Kredyty inwestycyjne
    size: small
    stack: s5
    side: both
    cost: 3
    vp: 1
    powers:
      - {action: develop, effect: {discount: 1}}
    source: reconstructed

  - id: space_marines
    name: Space Marines
    name_pl: Kosmiczni marines
    size: small
    stack: s6
    side: both
    cost: 2
    vp: 1
    powers:
      - {action: settle, effect: {military: 2}}
    source: public  # https://ja.scribd.com/document/397253602/New-Frontiers
    reconstructed: [stack, side]

  - id: terraforming_robots
    name: Terraforming Robots
    name_pl: Roboty terraformujące
    size: small
    stack: s7
    side: both
    cost: 3
    keywords: [terraforming]
    vp: 2
    powers:
      - {action: settle, when: settled, effect: {worlds: 1}}
      - {action: consume, cost: {goods: [rare]}, effect: {credits: 1, vp: 1}}
    source: rulebook
    reconstructed: [size, stack, side, cost, vp, powers]
    # Known: the draw after settling.

  - id: replicant_robots
    name: Replicant Robots
    name_pl: Roboty samoreplikujące
    size: small
    stack: s8
    side: both
    cost: 6
    vp: 2
    powers:
      - {action: settle, effect: {discount: 2}}
    source: reconstructed

  - id: genetics_lab
    name: Genetics Lab
    name_pl: Laboratorium genetyczne
    size: small
    stack: s9
    side: first
    cost: 3
    vp: 1
    powers:
      - {action: trade, target: {kind: genes}, effect: {credits: 1}}
      - {action: produce, effect: {windfall: genes}}
    source: reconstructed

  - id: mining_robots
    name: Mining Robots
    name_pl: Roboty górnicze
    size: small
    stack: s9
    side: back
    cost: 3
    vp: 1
    powers:
      - {action: settle, target: {kind: rare}, effect: {discount: 1}}
      - {action: produce, effect: {windfall: rare}}
    source: reconstructed

  - id: homesteading_pioneers
    name: Homesteading Pioneers
    name_pl: Pionierzy osadnictwa
    size: small
    stack: s10
    side: first
    cost: 3
    vp: 2
    powers:
      - {action: explore, effect: {colonists: 1}}
    source: public  # https://ja.scribd.com/document/397253602/New-Frontiers
    reconstructed: [size, stack]
    # Cost and VP read by their position, which matches the Space Marines picture.

  - id: galactic_advertisers
    name: Galactic Advertisers
    name_pl: Galaktyczna agencja reklamowa
    size: small
    stack: s10
    side: back
    cost: 4
    vp: 2
    powers:
      - {action: trade, effect: {credits: 1}}
      - {action: consume, effect: {credits: 1}}
    source: reconstructed

  - id: mining_conglomerate
    name: Mining Conglomerate
    name_pl: Przemysł wydobywczy
    size: small
    stack: s11
    side: first
    cost: 4
    vp: 2
    powers:
      - {action: trade, target: {kind: rare}, effect: {credits: 1}}
      - {action: consume, cost: {goods: [rare]}, effect: {vp: 1}, times: 2}
      - {action: produce, when: end, condition: {of: produced, kind: rare, most: true}, effect: {credits: 2}}
    source: rulebook
    reconstructed: [name, size, stack, side, cost, keywords, vp, powers]
    # Known: the Polish name and a comparison of Rare goods produced in the action.

  - id: terraforming_engineers
    name: Terraforming Engineers
    name_pl: Inżynierowie ds. terraformacji
    size: small
    stack: s11
    side: back
    cost: 4
    keywords: [terraforming]
    vp: 2
    powers:
      - {action: settle, effect: {upgrade: {least: 0, most: 3}}}
      - {action: consume, cost: {goods: [any]}, effect: {vp: 1}}
    source: rulebook
    reconstructed: [size, stack, side, cost, vp, powers]
    # Known: the upgrade power.

  - id: drop_ships
    name: Drop Ships
    name_pl: Okręty Desantowe
    size: small
    stack: s12
    side: first
    cost: 5
    vp: 2
    powers:
      - {action: settle, effect: {military: 3}}
    source: rulebook
    reconstructed: [size, stack, side, cost, keywords, vp, powers]
    # Known: shares a tile with Galactic Salon.

  - id: galactic_salon
    name: Galactic Salon
    name_pl: Galaktyczny salon
    size: small
    stack: s12
    side: back
    cost: 5
    vp: 2
    powers:
      - {action: consume, effect: {vp: 1}}
    source: rulebook
    reconstructed: [size, stack, side, cost, keywords, vp]
    # Known: shares a tile with Drop Ships.

  - id: imperium_arms_factory
    name: Imperium Arms Factory
    name_pl: Imperialna fabryka broni
    size: small
    stack: s13
    side: first
    cost: 4
    keywords: [imperium]
    vp: 2
    powers:
      - {action: settle, cost: {goods: [rare]}, effect: {military: 2}}
      - {action: consume, cost: {goods: [rare]}, effect: {credits: 1, vp: 1}, times: 2}
      - {action: produce, effect: {windfall: rare}}
    source: rulebook
    reconstructed: [size, stack, side, cost, vp, powers]
    # Known: consumes up to two goods.

  - id: research_labs
    name: Research Labs
    name_pl: Laboratoria badawcze
    size: small
    stack: s13
    side: back
    cost: 4
    vp: 2
    powers:
      - {action: explore, effect: {worlds: 1}}
      - {action: consume, cost: {goods: [genes]}, effect: {vp: 1}}
      - {action: produce, when: end, effect: {credits: 1}, per: {of: produced, kind: alien}}
    source: reconstructed

  - id: diversified_economy
    name: Diversified Economy
    name_pl: Zróżnicowana gospodarka
    size: small
    stack: s14
    side: first
    cost: 6
    vp: 2
    powers:
      - {action: consume, cost: {goods: [any, any, any], distinct: true}, effect: {vp: 4}}
      - {action: produce, when: end, effect: {credits: 1}, per: {of: produced_kinds}}
    source: reconstructed

  - id: galactic_markets
    name: Galactic Markets
    name_pl: Rynki galaktyczne
    size: small
    stack: s14
    side: back
    cost: 6
    vp: 2
    powers:
      - {action: consume, cost: {goods: [any]}, effect: {vp: 1}, times: 3}
      - {action: produce, effect: {credits: 1}}
    source: reconstructed

  - id: consumer_markets
    name: Consumer Markets
    name_pl: Rynek konsumencki
    size: small
    stack: s15
    side: first
    cost: 6
    vp: 3
    powers:
      - {action: consume, cost: {goods: [novelty]}, effect: {vp: 1}, times: 3}
      - {action: produce, when: end, effect: {credits: 1}, per: {of: produced, kind: novelty}}
    source: rulebook
    reconstructed: [size, stack, side, cost, keywords, vp, powers]
    # Known: consumes up to three goods.

  - id: galactic_investors
    name: Galactic Investors
    name_pl: Galaktyczni inwestorzy
    size: small
    stack: s15
    side: back
    cost: 6
    vp: 3
    powers:
      - {action: develop, when: developed, effect: {credits: 2}}
    source: reconstructed

  - id: improved_logistics
    name: Improved Logistics
    name_pl: Ulepszona logistyka
    size: small
    stack: s16
    side: first
    cost: 6
    vp: 3
    powers:
      - {action: settle, effect: {second_settle: true}}
    source: rulebook
    reconstructed: [size, stack, side, cost, keywords, vp]

  - id: imperium_invasion_fleet
    name: Imperium Invasion Fleet
    name_pl: Imperialna flota inwazyjna
    size: small
    stack: s16
    side: back
    cost: 6
    keywords: [imperium]
    vp: 3
    powers:
      - {action: settle, effect: {military: 3}}
      - {action: settle, target: {keyword: rebel}, effect: {military: 1}}
    source: reconstructed

  - id: imperium_lords
    name: Imperium Lords
    name_pl: Imperialni możnowładcy
    size: large
    stack: l1
    side: first
    cost: 9
    keywords: [imperium]
    vp: 0
    powers:
      - {action: produce, effect: {credits: 1}, per: {match: {tile: world, military: true, keyword: rebel}}}
    score:
      - {vp: 2, match: {tile: world, military: true, keyword: rebel}}
      - {vp: 1, match: {keyword: imperium}}
    source: rulebook  # https://ja.scribd.com/document/397253602/New-Frontiers
    reconstructed: [stack, side]

  - id: rebel_alliance
    name: Rebel Alliance
    name_pl: Sojusz Rebelii
    size: large
    stack: l1
    side: back
    cost: 9
    keywords: [rebel]
    vp: 0
    powers:
      - {action: settle, target: {keyword: rebel}, effect: {pay_military: true, discount: 2}}
    score:
      - {vp: 2, match: {keyword: rebel}}
      - {vp: 1, match: {tile: world, military: true}}
    source: reconstructed

  - id: alien_tech_institute
    name: Alien Tech Institute
    name_pl: Instytut Technologii Obcych
    size: large
    stack: l2
    side: first
    cost: 9
    keywords: [alien]
    vp: 0
    powers:
      - {action: settle, target: {kind: alien}, effect: {discount: 2}}
      - {action: settle, target: {kind: alien}, effect: {military: 2}}
      - {action: produce, effect: {windfall: alien}}
    score:
      - {vp: 2, match: {keyword: alien}}
    source: public  # https://ja.scribd.com/document/397253602/New-Frontiers
    reconstructed: [stack, score, powers]
    # Known: 2 VP per Alien tile (more lines may follow). The Polish set-up picture appears to give it the windfall power.

  - id: galactic_survey_seti
    name: 'Galactic Survey: SETI'
    name_pl: 'Galaktyczny Zwiad: SETI'
    size: large
    stack: l2
    side: back
    cost: 9
    vp: 0
    powers:
      - {action: explore, effect: {worlds: 1}}
      - {action: explore, effect: {credits: 1}}
    score:
      - {vp: 2, match: {tile: world, has_power: explore}}
      - {vp: 1, match: {tile: development, has_power: explore}}
      - {vp: 1, match: {tile: world}}
    source: reconstructed

  - id: pan_galactic_league
    name: Pan-Galactic League
    name_pl: Liga wszechgalaktyczna
    size: large
    stack: l3
    side: first
    cost: 9
    vp: 0
    powers:
      - {action: produce, effect: {credits: 1}, per: {match: {tile: world, kind: genes}}}
    score:
      - {vp: 2, match: {tile: world, kind: genes}}
      - {vp: 1, match: {tile: world, military: true}}
    source: rulebook
    reconstructed: [stack, side]

  - id: uplift_code
    name: Uplift Code
    name_pl: Kod wspomagania
    size: large
    stack: l3
    side: back
    cost: 9
    keywords: [uplift]
    vp: 0
    powers:
      - {action: produce, effect: {credits: 1}, per: {match: {tile: world, keyword: uplift}}}
    score:
      - {vp: 3, match: {tile: world, keyword: uplift}}
      - {vp: 2, match: {id: [uplift_code, genetics_lab]}}
    source: reconstructed

  - id: trade_league
    name: Trade League
    name_pl: Gildia handlowa
    size: large
    stack: l4
    side: first
    cost: 9
    vp: 0
    powers:
      - {action: trade, effect: {credits: 1}}
      - {action: consume, effect: {sale: true}, optional: true}
    score:
      - {vp: 2, match: {has_power: trade}}
    source: rulebook
    reconstructed: [name, size, stack, side, cost, keywords, vp, score, powers]
    # Known: the Polish name, one trade power and one optional consume power.

  - id: merchant_guild
    name: Merchant Guild
    name_pl: Gildia kupców
    size: large
    stack: l4
    side: back
    cost: 9
    vp: 0
    powers:
      - {action: produce, effect: {credits: 2}}
    score:
      - {vp: 2, match: {tile: world, goods: production}}
    source: reconstructed

  - id: affluent_economy
    name: Affluent Economy
    name_pl: Bogata gospodarka
    size: large
    stack: l5
    side: first
    cost: 9
    vp: 0
    powers:
      - {action: consume, when: end, effect: {vp: 1}, per: {of: consumed, plus: {id: [galactic_salon]}}}
    score:
      - {vp: 1, match: {has_power: consume}}
    source: rulebook
    reconstructed: [name, size, stack, side, cost, keywords, vp, score]
    # The English name is a translation of the Polish one.

  - id: galactic_renaissance
    name: Galactic Renaissance
    name_pl: Galaktyczny renesans
    size: large
    stack: l5
    side: back
    cost: 9
    vp: 0
    powers:
      - {action: explore, effect: {worlds: 1}}
      - {action: consume, effect: {vp: 1}}
    score:
      - {vp: 1, per: {of: vp_chips, every: 3}}
      - {vp: 3, match: {id: [research_labs, artist_settlement, galactic_studios]}}
    source: reconstructed

  - id: galactic_federation
    name: Galactic Federation
    name_pl: Federacja Galaktyczna
    size: large
    stack: l6
    side: first
    cost: 9
    vp: 0
    powers:
      - {action: develop, effect: {discount: 2}}
    score:
      - {vp: 2, match: {tile: development, size: large}}
      - {vp: 1, match: {tile: development}}
    source: reconstructed

  - id: galactic_bankers
    name: Galactic Bankers
    name_pl: Galaktyczni bankierzy
    size: large
    stack: l6
    side: back
    cost: 9
    vp: 0
    powers:
      - {action: develop, effect: {credits: 1}}
    score:
      - {vp: 2, match: {id: [investment_credits, galactic_investors, export_duties]}}
      - {vp: 1, match: {tile: development}}
    source: reconstructed

  - id: new_galactic_order
    name: New Galactic Order
    name_pl: Nowy Ład Galaktyczny
    size: large
    stack: l7
    side: first
    cost: 9
    vp: 0
    powers:
      - {action: settle, effect: {military: 2}}
    score:
      - {vp: 1, per: {of: military}}
    source: reconstructed

  - id: terraforming_guild
    name: Terraforming Guild
    name_pl: Gildia terraformująca
    size: large
    stack: l7
    side: back
    cost: 9
    keywords: [terraforming]
    vp: 0
    powers:
      - {action: settle, when: settled, effect: {credits: 1}}
      - {action: produce, effect: {windfall: any}}
    score:
      - {vp: 2, match: {tile: world, goods: windfall}}
      - {vp: 2, match: {keyword: terraforming}}
    source: reconstructed

  - id: free_trade_association
    name: Free Trade Association
    name_pl: Stowarzyszenie wolnego handlu
    size: large
    stack: l8
    side: first
    cost: 9
    vp: 0
    powers:
      - {action: consume, cost: {goods: [novelty]}, effect: {credits: 1, vp: 1}, times: 3}
      - {action: produce, effect: {windfall: novelty}}
    score:
      - {vp: 2, match: {tile: world, kind: novelty}}
      - {vp: 2, match: {id: [consumer_markets, free_trade_association]}}
    source: reconstructed

  - id: mining_league
    name: Mining League
    name_pl: Liga górnicza
    size: large
    stack: l8
    side: back
    cost: 9
    vp: 0
    powers:
      - {action: consume, cost: {goods: [rare, rare]}, effect: {vp: 3}}
      - {action: produce, effect: {windfall: rare}}
    score:
      - {vp: 2, match: {tile: world, kind: rare}}
      - {vp: 2, match: {id: [mining_robots, mining_conglomerate, mining_league]}}
    source: reconstructed
