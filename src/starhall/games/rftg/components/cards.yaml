# Race for the Galaxy, base game: 95 designs, 114 cards, as in the first edition (2007).
# cards.py defines the fields, powers.py the powers and clauses.py the scoring clauses.
# NOTICE.md credits the sources. No printed card was seen; the counts match the rulebook's card summary.

trade_prices: {novelty: 2, rare: 3, genes: 4, alien: 5}

# The 2018 second edition revises five cards. Each entry replaces the fields that it names.
second_edition:
  - {id: bio_hazard_mining_world, cost: 2, vp: 0}       # first edition: cost 3, vp 2
  - {id: black_market_trading_world, cost: 2, vp: 1}    # first edition: cost 3, vp 2
  - {id: imperium_armaments_world, cost: 3}             # first edition: cost 4
  - id: outlaw_world                                    # gains +1 military
    powers:
      settle:
        - {type: military, n: 1}
      consume:
        - {type: goods, up_to: 1, vp: 1, cards: 1}
  - id: merchant_guild                                  # also scores goods
    scoring:
      - {vp: 2, per: card, match: {supply: production}}
      - {vp: 1, per: good}

cards:

  # ---- start worlds ----

  - id: old_earth
    name: Old Earth
    type: world
    cost: 3
    vp: 2
    start_world: 0
    powers:
      trade:
        - {type: extra_cards, n: 1}
      consume:
        - {type: goods, up_to: 2, vp: 1}

  - id: epsilon_eridani
    name: Epsilon Eridani
    type: world
    cost: 2
    vp: 1
    start_world: 1
    powers:
      settle:
        - {type: military, n: 1}
      consume:
        - {type: goods, up_to: 1, vp: 1, cards: 1}

  - id: alpha_centauri
    name: Alpha Centauri
    type: world
    cost: 2
    vp: 0
    good: rare
    supply: windfall
    start_world: 2
    powers:
      settle:
        - {type: discount, n: 1, good: rare}
        - {type: military, n: 1, good: rare}

  - id: new_sparta
    name: New Sparta
    type: world
    defense: 2
    vp: 1
    start_world: 3
    powers:
      settle:
        - {type: military, n: 2}

  - id: earths_lost_colony
    name: Earth's Lost Colony
    type: world
    cost: 2
    vp: 1
    good: novelty
    supply: production
    start_world: 4
    powers:
      consume:
        - {type: goods, up_to: 1, vp: 1}
      produce:
        - {type: produce}

  # ---- non-military worlds ----

  - id: pilgrimage_world
    name: Pilgrimage World
    type: world
    cost: 0
    vp: 2
    powers:
      consume:
        - {type: all_goods}

  - id: refugee_world
    name: Refugee World
    type: world
    cost: 0
    vp: 1
    good: novelty
    supply: windfall
    powers:
      settle:
        - {type: military, n: -1}

  - id: artist_colony
    name: Artist Colony
    type: world
    cost: 1
    vp: 1
    good: novelty
    supply: production
    powers:
      produce:
        - {type: produce}

  - id: destroyed_world
    name: Destroyed World
    type: world
    cost: 1
    vp: 0
    good: rare
    supply: windfall

  - id: empath_world
    name: Empath World
    type: world
    cost: 1
    vp: 1
    good: genes
    supply: windfall
    powers:
      settle:
        - {type: military, n: -1}

  - id: expanding_colony
    name: Expanding Colony
    type: world
    cost: 1
    vp: 1
    powers:
      consume:
        - {type: goods, up_to: 1, vp: 1}
      produce:
        - {type: refill_windfall, good: novelty}

  - id: gambling_world
    name: Gambling World
    type: world
    cost: 1
    vp: 1
    powers:
      consume:
        - {type: goods, up_to: 1, vp: 1}
        - {type: gamble, lowest: 1, highest: 7}

  - id: secluded_world
    name: Secluded World
    type: world
    cost: 1
    vp: 1
    good: novelty
    supply: production
    powers:
      consume:
        - {type: goods, up_to: 1, cards: 1}
      produce:
        - {type: produce}

  - id: asteroid_belt
    name: Asteroid Belt
    type: world
    cost: 2
    vp: 1
    good: rare
    supply: windfall

  - id: galactic_engineers
    name: Galactic Engineers
    type: world
    cost: 2
    vp: 1
    powers:
      trade:
        - {type: extra_cards, n: 1}
      produce:
        - {type: refill_windfall}

  - id: gem_world
    name: Gem World
    type: world
    cost: 2
    vp: 1
    good: novelty
    supply: production
    preset_hand: 1
    powers:
      produce:
        - {type: produce}
        - {type: draw_if_produced_here, n: 1}

  - id: new_vinland
    name: New Vinland
    type: world
    cost: 2
    vp: 1
    good: novelty
    supply: production
    powers:
      consume:
        - {type: goods, up_to: 1, cards: 2}
      produce:
        - {type: produce}

  - id: pre_sentient_race
    name: Pre-Sentient Race
    type: world
    cost: 2
    vp: 1
    good: genes
    supply: windfall

  - id: radioactive_world
    name: Radioactive World
    type: world
    cost: 2
    vp: 1
    good: rare
    supply: windfall

  - id: space_port
    name: Space Port
    type: world
    cost: 2
    vp: 1
    good: novelty
    supply: production
    powers:
      trade:
        - {type: extra_cards, n: 2, good: rare}
      produce:
        - {type: produce}

  - id: spice_world
    name: Spice World
    type: world
    cost: 2
    vp: 1
    good: novelty
    supply: production
    preset_hand: 4
    powers:
      trade:
        - {type: extra_cards, n: 2, good: novelty}
      produce:
        - {type: produce}

  - id: alien_rosetta_stone_world
    name: Alien Rosetta Stone World
    type: world
    cost: 3
    vp: 3
    keywords: [alien]
    powers:
      settle:
        - {type: discount, n: 2, good: alien}
        - {type: military, n: 2, good: alien}
      produce:
        - {type: refill_windfall, good: alien}

  - id: bio_hazard_mining_world
    name: Bio-Hazard Mining World
    type: world
    cost: 3
    vp: 2
    good: rare
    supply: production
    powers:
      trade:
        - {type: extra_cards, n: 2, good: genes}
      produce:
        - {type: produce}

  - id: black_market_trading_world
    name: Black Market Trading World
    type: world
    cost: 3
    vp: 2
    powers:
      consume:
        - {type: sell, with_trade_powers: false}

  - id: blaster_gem_mines
    name: Blaster Gem Mines
    type: world
    cost: 3
    vp: 2
    good: rare
    supply: windfall
    powers:
      settle:
        - {type: military, n: 1}

  - id: comet_zone
    name: Comet Zone
    type: world
    cost: 3
    vp: 2
    good: rare
    supply: production
    preset_hand: 2
    powers:
      produce:
        - {type: produce}
        - {type: draw_if_produced_here, n: 1}

  - id: galactic_resort
    name: Galactic Resort
    type: world
    cost: 3
    vp: 2
    good: novelty
    supply: windfall
    powers:
      consume:
        - {type: goods, up_to: 1, vp: 1, cards: 1}

  - id: mining_world
    name: Mining World
    type: world
    cost: 3
    vp: 2
    good: rare
    supply: production
    powers:
      produce:
        - {type: produce}
        - {type: draw_if_produced_here, n: 1}

  - id: plague_world
    name: Plague World
    type: world
    cost: 3
    vp: 0
    good: genes
    supply: production
    powers:
      consume:
        - {type: goods, up_to: 1, good: genes, vp: 1, cards: 1}
      produce:
        - {type: produce}

  - id: prosperous_world
    name: Prosperous World
    type: world
    cost: 3
    vp: 2
    good: novelty
    supply: production
    powers:
      consume:
        - {type: goods, up_to: 1, vp: 1}
      produce:
        - {type: produce}

  - id: deserted_alien_outpost
    name: Deserted Alien Outpost
    type: world
    cost: 4
    vp: 3
    good: alien
    supply: windfall
    keywords: [alien]

  - id: distant_world
    name: Distant World
    type: world
    cost: 4
    vp: 2
    good: genes
    supply: production
    powers:
      trade:
        - {type: extra_cards, n: 3, good: novelty}
      produce:
        - {type: produce}

  - id: imperium_armaments_world
    name: Imperium Armaments World
    type: world
    cost: 4
    vp: 2
    good: rare
    supply: production
    keywords: [imperium]
    powers:
      settle:
        - {type: military, n: 1}
      produce:
        - {type: produce}

  - id: merchant_world
    name: Merchant World
    type: world
    cost: 4
    vp: 2
    powers:
      trade:
        - {type: extra_cards, n: 2}
      consume:
        - {type: hand_cards, up_to: 2, vp: 1}

  - id: tourist_world
    name: Tourist World
    type: world
    cost: 4
    vp: 2
    powers:
      consume:
        - {type: goods_set, count: 2, vp: 3}

  - id: deserted_alien_colony
    name: Deserted Alien Colony
    type: world
    cost: 5
    vp: 4
    good: alien
    supply: windfall
    keywords: [alien]

  - id: galactic_trendsetters
    name: Galactic Trendsetters
    type: world
    cost: 5
    vp: 3
    powers:
      consume:
        - {type: goods, up_to: 1, vp: 2}

  - id: lost_species_ark_world
    name: Lost Species Ark World
    type: world
    cost: 5
    vp: 3
    good: genes
    supply: production
    powers:
      produce:
        - {type: produce}
        - {type: draw_if_produced_here, n: 2}

  - id: new_earth
    name: New Earth
    type: world
    cost: 5
    vp: 3
    good: rare
    supply: production
    powers:
      consume:
        - {type: goods, up_to: 1, vp: 1, cards: 1}
      produce:
        - {type: produce}

  - id: terraformed_world
    name: Terraformed World
    type: world
    cost: 5
    vp: 5
    powers:
      consume:
        - {type: goods, up_to: 1, vp: 1}

  - id: alien_robotic_factory
    name: Alien Robotic Factory
    type: world
    cost: 6
    vp: 5
    good: alien
    supply: production
    keywords: [alien]
    powers:
      produce:
        - {type: produce}

  - id: deserted_alien_library
    name: Deserted Alien Library
    type: world
    cost: 6
    vp: 5
    good: alien
    supply: windfall
    keywords: [alien]

  # ---- military worlds ----

  - id: new_survivalists
    name: New Survivalists
    type: world
    defense: 1
    vp: 1
    good: novelty
    supply: production
    powers:
      consume:
        - {type: goods, up_to: 1, good: novelty, cards: 1}
      produce:
        - {type: produce}

  - id: outlaw_world
    name: Outlaw World
    type: world
    defense: 1
    vp: 1
    powers:
      consume:
        - {type: goods, up_to: 1, vp: 1, cards: 1}

  - id: rebel_fuel_cache
    name: Rebel Fuel Cache
    type: world
    defense: 1
    vp: 1
    good: rare
    supply: windfall
    keywords: [rebel]
    preset_hand: 1

  - id: runaway_robots
    name: Runaway Robots
    type: world
    defense: 1
    vp: 1
    good: rare
    supply: windfall
    powers:
      produce:
        - {type: draw_if_produced_here, n: 1}

  - id: star_nomad_lair
    name: Star Nomad Lair
    type: world
    defense: 1
    vp: 1
    good: novelty
    supply: windfall
    powers:
      explore:
        - {type: see_more, n: 1}
      trade:
        - {type: extra_cards, n: 1, this_world: true}

  - id: the_last_of_the_uplift_gnarssh
    name: The Last of the Uplift Gnarssh
    type: world
    defense: 1
    vp: 0
    good: genes
    supply: windfall
    keywords: [uplift, chromosome]

  - id: alien_robot_sentry
    name: Alien Robot Sentry
    type: world
    defense: 2
    vp: 2
    good: alien
    supply: windfall
    keywords: [alien]

  - id: aquatic_uplift_race
    name: Aquatic Uplift Race
    type: world
    defense: 2
    vp: 2
    good: genes
    supply: windfall
    keywords: [uplift, chromosome]

  - id: avian_uplift_race
    name: Avian Uplift Race
    type: world
    defense: 2
    vp: 2
    good: genes
    supply: windfall
    keywords: [uplift, chromosome]
    preset_hand: 4

  - id: former_penal_colony
    name: Former Penal Colony
    type: world
    defense: 2
    vp: 1
    good: novelty
    supply: windfall
    preset_hand: 3
    powers:
      settle:
        - {type: military, n: 1}

  - id: rebel_miners
    name: Rebel Miners
    type: world
    defense: 2
    vp: 1
    good: rare
    supply: production
    keywords: [rebel]
    preset_hand: 2
    powers:
      produce:
        - {type: produce}

  - id: reptilian_uplift_race
    name: Reptilian Uplift Race
    type: world
    defense: 2
    vp: 2
    good: genes
    supply: windfall
    keywords: [uplift, chromosome]

  - id: pirate_world
    name: Pirate World
    type: world
    defense: 3
    vp: 2
    good: novelty
    supply: windfall
    powers:
      trade:
        - {type: extra_cards, n: 3, this_world: true}

  - id: rebel_underground
    name: Rebel Underground
    type: world
    defense: 3
    vp: 4
    keywords: [rebel]
    powers:
      produce:
        - {type: draw, n: 1}

  - id: rebel_warrior_race
    name: Rebel Warrior Race
    type: world
    defense: 3
    vp: 2
    good: genes
    supply: windfall
    keywords: [rebel]
    powers:
      settle:
        - {type: military, n: 1}

  - id: alien_robot_scout_ship
    name: Alien Robot Scout Ship
    type: world
    defense: 4
    vp: 2
    good: alien
    supply: windfall
    keywords: [alien]
    powers:
      settle:
        - {type: military, n: 1}

  - id: malevolent_lifeforms
    name: Malevolent Lifeforms
    type: world
    defense: 4
    vp: 2
    good: genes
    supply: production
    preset_hand: 3
    powers:
      explore:
        - {type: see_more, n: 1}
      produce:
        - {type: produce}

  - id: lost_alien_warship
    name: Lost Alien Warship
    type: world
    defense: 5
    vp: 3
    good: alien
    supply: windfall
    keywords: [alien]
    powers:
      settle:
        - {type: military, n: 2}

  - id: rebel_outpost
    name: Rebel Outpost
    type: world
    defense: 5
    vp: 5
    keywords: [rebel]
    powers:
      settle:
        - {type: military, n: 1}

  - id: lost_alien_battle_fleet
    name: Lost Alien Battle Fleet
    type: world
    defense: 6
    vp: 4
    good: alien
    supply: production
    keywords: [alien]
    powers:
      settle:
        - {type: military, n: 3}
      produce:
        - {type: produce}

  - id: rebel_base
    name: Rebel Base
    type: world
    defense: 6
    vp: 6
    keywords: [rebel]

  - id: rebel_homeworld
    name: Rebel Homeworld
    type: world
    defense: 7
    vp: 7
    keywords: [rebel]

  # ---- developments, two copies each ----

  - id: contact_specialist
    name: Contact Specialist
    copies: 2
    type: development
    cost: 1
    vp: 1
    preset_hand: 4
    powers:
      settle:
        - {type: military, n: -1}
        - {type: pay_for_military, discount: 1, except_good: alien}

  - id: expedition_force
    name: Expedition Force
    copies: 2
    type: development
    cost: 1
    vp: 1
    preset_hand: 2
    powers:
      explore:
        - {type: see_more, n: 1}
      settle:
        - {type: military, n: 1}

  - id: export_duties
    name: Export Duties
    copies: 2
    type: development
    cost: 1
    vp: 1
    preset_hand: 3
    powers:
      trade:
        - {type: extra_cards, n: 1}

  - id: investment_credits
    name: Investment Credits
    copies: 2
    type: development
    cost: 1
    vp: 1
    powers:
      develop:
        - {type: discount, n: 1}

  - id: new_military_tactics
    name: New Military Tactics
    copies: 2
    type: development
    cost: 1
    vp: 1
    preset_hand: 3
    powers:
      settle:
        - {type: discard_for_military, n: 3}

  - id: public_works
    name: Public Works
    copies: 2
    type: development
    cost: 1
    vp: 1
    preset_hand: 1
    powers:
      develop:
        - {type: draw_after_placing, n: 1}
      consume:
        - {type: goods, up_to: 1, vp: 1}

  - id: colony_ship
    name: Colony Ship
    copies: 2
    type: development
    cost: 2
    vp: 1
    preset_hand: 1
    powers:
      settle:
        - {type: discard_for_free_world, except_good: alien}

  - id: deficit_spending
    name: Deficit Spending
    copies: 2
    type: development
    cost: 2
    vp: 1
    powers:
      consume:
        - {type: hand_cards, up_to: 2, vp: 1}

  - id: genetics_lab
    name: Genetics Lab
    copies: 2
    type: development
    cost: 2
    vp: 1
    powers:
      trade:
        - {type: extra_cards, n: 1, good: genes}
      produce:
        - {type: refill_windfall, good: genes}

  - id: interstellar_bank
    name: Interstellar Bank
    copies: 2
    type: development
    cost: 2
    vp: 1
    powers:
      develop:
        - {type: draw_at_start, n: 1}

  - id: mining_robots
    name: Mining Robots
    copies: 2
    type: development
    cost: 2
    vp: 1
    preset_hand: 2
    powers:
      settle:
        - {type: discount, n: 1, good: rare}
      produce:
        - {type: refill_windfall, good: rare}

  - id: space_marines
    name: Space Marines
    copies: 2
    type: development
    cost: 2
    vp: 1
    preset_hand: 4
    powers:
      settle:
        - {type: military, n: 2}

  - id: mining_conglomerate
    name: Mining Conglomerate
    copies: 2
    type: development
    cost: 3
    vp: 2
    powers:
      trade:
        - {type: extra_cards, n: 1, good: rare}
      consume:
        - {type: goods, up_to: 2, good: rare, vp: 1}
      produce:
        - {type: draw_if_most_produced, n: 2, good: rare}

  - id: terraforming_robots
    name: Terraforming Robots
    copies: 2
    type: development
    cost: 3
    vp: 2
    keywords: [terraforming]
    powers:
      settle:
        - {type: draw_after_placing, n: 1}
      consume:
        - {type: goods, up_to: 1, good: rare, vp: 1, cards: 1}

  - id: diversified_economy
    name: Diversified Economy
    copies: 2
    type: development
    cost: 4
    vp: 2
    powers:
      consume:
        - {type: goods_set, count: 3, all_different: true, vp: 3}
      produce:
        - {type: draw_per_kind_produced, n: 1}

  - id: drop_ships
    name: Drop Ships
    copies: 2
    type: development
    cost: 4
    vp: 2
    powers:
      settle:
        - {type: military, n: 3}

  - id: replicant_robots
    name: Replicant Robots
    copies: 2
    type: development
    cost: 4
    vp: 2
    powers:
      settle:
        - {type: discount, n: 2}

  - id: research_labs
    name: Research Labs
    copies: 2
    type: development
    cost: 4
    vp: 2
    powers:
      explore:
        - {type: keep_more, n: 1}
      consume:
        - {type: goods, up_to: 1, good: genes, vp: 1}
      produce:
        - {type: draw_per_good_produced, n: 1, good: alien}

  - id: consumer_markets
    name: Consumer Markets
    copies: 2
    type: development
    cost: 5
    vp: 3
    powers:
      consume:
        - {type: goods, up_to: 3, good: novelty, vp: 1}
      produce:
        - {type: draw_per_good_produced, n: 1, good: novelty}

  # ---- 6-cost developments ----

  - id: alien_tech_institute
    name: Alien Tech Institute
    type: development
    cost: 6
    vp: 0
    keywords: [alien]
    powers:
      settle:
        - {type: discount, n: 2, good: alien}
        - {type: military, n: 2, good: alien}
    scoring:
      - {vp: 3, per: card, match: {good: alien, supply: production}}
      - {vp: 2, per: card, match: {good: alien, supply: windfall}}
      - {vp: 2, per: card, match: {keyword: alien}}

  - id: free_trade_association
    name: Free Trade Association
    type: development
    cost: 6
    vp: 0
    powers:
      consume:
        - {type: goods, up_to: 3, good: novelty, vp: 1, cards: 1}
      produce:
        - {type: refill_windfall, good: novelty}
    scoring:
      - {vp: 2, per: card, match: {good: novelty, supply: production}}
      - {vp: 1, per: card, match: {good: novelty, supply: windfall}}
      - {vp: 2, per: card, match: {id: consumer_markets}}
      - {vp: 2, per: card, match: {id: expanding_colony}}

  - id: galactic_federation
    name: Galactic Federation
    type: development
    cost: 6
    vp: 0
    powers:
      develop:
        - {type: discount, n: 2}
    scoring:
      - {vp: 2, per: card, match: {type: development, cost: 6}}
      - {vp: 1, per: card, match: {type: development}}

  - id: galactic_imperium
    name: Galactic Imperium
    type: development
    cost: 6
    vp: 0
    keywords: [imperium]
    powers:
      settle:
        - {type: military, n: 4, keyword: rebel}
    scoring:
      - {vp: 2, per: card, match: {military: true, keyword: rebel}}
      - {vp: 1, per: card, match: {military: true}}

  - id: galactic_renaissance
    name: Galactic Renaissance
    type: development
    cost: 6
    vp: 0
    powers:
      explore:
        - {type: see_more, n: 2}
        - {type: keep_more, n: 1}
    scoring:
      - {vp: 1, per: chips, every: 3}
      - {vp: 3, per: card, match: {id: research_labs}}
      - {vp: 3, per: card, match: {id: galactic_trendsetters}}
      - {vp: 3, per: card, match: {id: artist_colony}}

  - id: galactic_survey_seti
    name: 'Galactic Survey: SETI'
    type: development
    cost: 6
    vp: 0
    powers:
      explore:
        - {type: see_more, n: 2}
    scoring:
      - {vp: 1, per: card, match: {type: development, has_power: explore}}
      - {vp: 2, per: card, match: {type: world, has_power: explore}}
      - {vp: 1, per: card, match: {type: world}}

  - id: merchant_guild
    name: Merchant Guild
    type: development
    cost: 6
    vp: 0
    powers:
      produce:
        - {type: draw, n: 2}
    scoring:
      - {vp: 2, per: card, match: {supply: production}}

  - id: mining_league
    name: Mining League
    type: development
    cost: 6
    vp: 0
    powers:
      consume:
        - {type: goods_set, count: 2, good: rare, vp: 3}
      produce:
        - {type: refill_windfall, good: rare}
    scoring:
      - {vp: 2, per: card, match: {good: rare, supply: production}}
      - {vp: 1, per: card, match: {good: rare, supply: windfall}}
      - {vp: 2, per: card, match: {id: mining_robots}}
      - {vp: 2, per: card, match: {id: mining_conglomerate}}

  - id: new_economy
    name: New Economy
    type: development
    cost: 6
    vp: 0
    powers:
      consume:
        - {type: draw, n: 1}
    scoring:
      - {vp: 2, per: card, match: {type: development, has_power: consume}}
      - {vp: 1, per: card, match: {type: world, has_power: consume}}

  - id: new_galactic_order
    name: New Galactic Order
    type: development
    cost: 6
    vp: 0
    powers:
      settle:
        - {type: military, n: 2}
    scoring:
      - {vp: 1, per: military}

  - id: pan_galactic_league
    name: Pan-Galactic League
    type: development
    cost: 6
    vp: 0
    powers:
      settle:
        - {type: military, n: -1}
      produce:
        - {type: draw_per_world, n: 1, good: genes}
    scoring:
      - {vp: 2, per: card, match: {good: genes, supply: production}}
      - {vp: 2, per: card, match: {good: genes, supply: windfall}}
      - {vp: 1, per: card, match: {military: true}}
      - {vp: 3, per: card, match: {id: contact_specialist}}

  - id: trade_league
    name: Trade League
    type: development
    cost: 6
    vp: 0
    powers:
      trade:
        - {type: extra_cards, n: 1}
      consume:
        - {type: sell, with_trade_powers: true}
    scoring:
      - {vp: 2, per: card, match: {type: development, has_power: trade}}
      - {vp: 1, per: card, match: {type: world, has_power: trade}}
