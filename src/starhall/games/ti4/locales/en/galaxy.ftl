### The names and help of what lies on Twilight Imperium's board and command sheets.

## Anomalies

ti4-name-asteroid_field = Asteroid field
ti4-help-asteroid_field = Your ships cannot enter or cross it unless you own Antimass Deflectors.

ti4-name-supernova = Supernova
ti4-help-supernova = No ship can enter or cross it.

ti4-name-nebula = Nebula
ti4-help-nebula = Ships can enter it only when it is the active system, and cannot cross it. Ships that start here have a move of 1. In a space combat here, the defender adds 1 to every combat roll.

ti4-name-gravity_rift = Gravity rift
ti4-help-gravity_rift = A ship that leaves or crosses it moves 1 further, but must roll a die. On 1 to 3, the ship is lost with everything it carries.

## Wormholes

ti4-name-alpha = Alpha wormhole
ti4-help-alpha = This system is adjacent to every other system with an alpha wormhole.

ti4-name-beta = Beta wormhole
ti4-help-beta = This system is adjacent to every other system with a beta wormhole.

ti4-name-delta = Delta wormhole
ti4-help-delta = This system is adjacent to every other system with a delta wormhole.

## Planet traits

ti4-name-cultural = Cultural
ti4-help-cultural = Cultural planets tend to be rich in influence. The trait does nothing by itself, but some objectives and cards ask for it.

ti4-name-hazardous = Hazardous
ti4-help-hazardous = Hazardous planets tend to be rich in resources. The trait does nothing by itself, but some objectives and cards ask for it.

ti4-name-industrial = Industrial
ti4-help-industrial = Industrial planets often have a technology specialty. The trait does nothing by itself, but some objectives and cards ask for it.

## Tokens

ti4-name-custodians = Custodians
ti4-help-custodians = To be the first to land on Mecatol Rex, you must pay the custodians 6 influence, which earns you 1 victory point. From then on, every round ends with an agenda phase.

ti4-name-speaker = Speaker
ti4-help-speaker = The speaker picks a strategy card first, votes last and settles tied votes.

## Currencies

ti4-name-resources = Resources
ti4-help-resources = Resources pay for units and technologies. Exhaust a planet to spend its resources or its influence, never both; you get no change.

ti4-name-influence = Influence
ti4-help-influence = Influence buys command tokens and gives you votes on agendas. Exhaust a planet to spend its influence or its resources, never both; you get no change.

ti4-name-trade_goods = Trade goods
ti4-help-trade_goods = Each trade good can be spent as 1 resource or 1 influence, but not as a vote. You can also give them to other players in transactions.

ti4-name-commodities = Commodities
ti4-help-commodities = You cannot spend your commodities, but they turn into trade goods for any player you give them to. The Trade strategy card refills them to your faction's limit.

## Command pools

ti4-name-tactic = Tactic pool
ti4-help-tactic = Each tactical action takes one token from here, to activate a system where you move, fight and produce.

ti4-name-fleet = Fleet pool
ti4-help-fleet = Each token here lets you keep one ship in every system. Fighters that are carried do not count, and these tokens are not spent.

ti4-name-strategy = Strategy pool
ti4-help-strategy = These tokens pay for the secondary abilities of other players' strategy cards, and for some faction abilities and technologies.
