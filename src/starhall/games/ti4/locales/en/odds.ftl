### Battle odds: the short notation, its mistakes, the terminal's report and the calculator page.

## What the notation accepts, beside names and English plurals. The first of each is the one suggested.

ti4-odds-spellings-flagship = flagship, flag, fs
ti4-odds-spellings-war_sun = war sun, sun, ws
ti4-odds-spellings-dreadnought = dreadnought, dreadnaught, dread, dn
ti4-odds-spellings-carrier = carrier, cv
ti4-odds-spellings-cruiser = cruiser, ca
ti4-odds-spellings-destroyer = destroyer, dd
ti4-odds-spellings-fighter = fighter, ff
ti4-odds-spellings-infantry = infantry, infantries, inf, ground force, gf
ti4-odds-spellings-pds = PDS, pdses
ti4-odds-spellings-space = space, space combat
ti4-odds-spellings-ground = ground, ground combat, invasion
ti4-odds-spellings-nebula = nebula
ti4-odds-spellings-damaged = damaged
ti4-odds-spellings-upgraded = upgraded
ti4-odds-spellings-use = use, using
ti4-odds-spellings-and = and, with, in, on, the, a, an

## Mistakes. $side is attacker, defender or none.

ti4-odds-side = { $side ->
        [attacker] { "Attacker: " }
        [defender] { "Defender: " }
       *[none] { "" }
    }
ti4-odds-likely = { $likely ->
        [none] { "" }
       *[other] { " " }Did you mean { $likely }?
    }
ti4-odds-unknown = { ti4-odds-side }{ $item } names no unit, faction, technology or card that counts in a battle.{ ti4-odds-likely }
ti4-odds-of-what = { ti4-odds-side }{ $item } lacks the name of a unit, as in "2 cruisers".
ti4-odds-count = { ti4-odds-side }the count in { $item } must be a whole number, 0 or more.
ti4-odds-ambiguous = { ti4-odds-side }the last number in { $item } could be a count or an upgrade. Write "2 cruiser" for two, and "cruiser II" for the upgrade.
ti4-odds-uncounted = { ti4-odds-side }{ $item } counts a faction or a technology. Name it without a number.
ti4-odds-two-factions = { ti4-odds-side }a side has one faction, not both { $first } and { $second }.
ti4-odds-two-levels = { ti4-odds-side }{ $name } is given at both levels, but an upgrade changes every unit of its type.
ti4-odds-too-long = { ti4-odds-side }the text is longer than { $most } characters.
ti4-odds-empty = { ti4-odds-side }no units are named. Write them as in "2 dreadnought, 3 fighter".
ti4-odds-not-a-battle = A battle is a JSON object with an attacker and a defender, not { $value }.
ti4-odds-not-a-side = The battle needs "{ $side }": an object with units, or a text such as "2 cruiser".
ti4-odds-field = { ti4-odds-side }{ $side ->
        [none] There
       *[other] there
    } is no field { $field }. The fields are: { $known }.
ti4-odds-place = "place" must be "space" or "ground", not { $value }.
ti4-odds-nebula = "nebula" must be true or false, not { $value }.
ti4-odds-two-places = A battle is either in space or on the ground, and both are given.
ti4-odds-no-such = { ti4-odds-side }{ $value } in "{ $field }" is { $sort ->
        [unit] not a type of unit that fights
        [faction] not a faction of the base game
        [technology] not a technology of the base game
       *[extra] not a card, law or ability that can be asked for
    }.{ ti4-odds-likely }
ti4-odds-not-a-list = { ti4-odds-side }"{ $field }" must be a list of at most { $most } names.
ti4-odds-not-counts = { ti4-odds-side }"{ $field }" must be an object of units and their counts.
ti4-odds-too-many = { ti4-odds-side }{ $count } units are too many. The limit is { $most } a side.
ti4-odds-two-flagships = { ti4-odds-side }a side has at most one flagship.
ti4-odds-whose-flagship = { ti4-odds-side }each faction's flagship is different, so name the faction.
ti4-odds-no-upgrade = { ti4-odds-side }{ $name } has no upgrade.
ti4-odds-too-often = { ti4-odds-side }{ $name } can be used at most { $most ->
        [one] once
       *[other] { $most } times
    }.
ti4-odds-too-damaged = { ti4-odds-side }more units are damaged than there are ({ $name }).
ti4-odds-cannot-be-damaged = { ti4-odds-side }{ $name } has no Sustain Damage, so it cannot be damaged.
ti4-odds-other-faction = { ti4-odds-side }{ $name } needs the faction { $faction }.
ti4-odds-other-side = { ti4-odds-side }only the other side can play { $name }.
ti4-odds-no-room = { ti4-odds-side }a nebula has no planet, so all the infantry must fit aboard the ships.
ti4-odds-too-many-cards = { ti4-odds-side }a hand holds at most { $most } action cards.
ti4-odds-too-many-to-sample = { ti4-odds-side }a battle that must be sampled takes at most { $most } ships beside fighters, counting the carriers that a landing needs.
ti4-odds-spectator = A spectator can ask only about the combat under way.
ti4-odds-no-area = { $value } is not a system or a planet of this galaxy.
ti4-odds-cannot-land = Only infantry and fighters can land, and only on a planet.
ti4-odds-not-owned = You do not have that many of { $value } on the board.
ti4-odds-bad-replay = These seats and units make no combat in this system.
ti4-odds-under-way = That combat has begun, so its forces cannot be changed.

## The answer

ti4-odds-decimal-mark = .
ti4-odds-title = { $place ->
        [ground] Invasion
        [nebula] Space combat in a nebula
       *[space] Space combat
    }
ti4-odds-attacker = Attacker
ti4-odds-defender = Defender
ti4-odds-outcome-attacker = Attacker wins
ti4-odds-outcome-draw = Draw
ti4-odds-outcome-defender = Defender wins
ti4-odds-start = At the start
ti4-odds-left = Left, on average
ti4-odds-damaged-count = { $count } damaged
ti4-odds-ground-draw = After a draw the defender keeps the planet.
ti4-odds-idle = { ti4-odds-side }these play no part in this battle: { $names }.
ti4-odds-stalemate = In { $chance } of battles neither side can win, and the attacker must give way.
ti4-odds-exact = These odds are exact.
ti4-odds-sampled = Estimated from { $samples } battles, to within ±{ $error } percentage points at 95% confidence. Beyond the exact method: { $names }.

## The calculator page

ti4-odds-place-label = Where
ti4-odds-place-space = Space
ti4-odds-place-nebula = Nebula
ti4-odds-place-ground = Planet
ti4-odds-swap = Swap sides
ti4-odds-clear = Clear
ti4-odds-faction = Faction
ti4-odds-no-faction = No faction
ti4-odds-upgrade = Upgrade: { $name }
ti4-odds-damage = Damaged: { $name }
ti4-odds-damaged = damaged
ti4-odds-needs-faction = Pick a faction
ti4-odds-technologies = Technologies
ti4-odds-extras = Cards, laws and paid abilities
ti4-odds-extras-help = Each is used at its first chance. Press again for another use. Those marked ≈ make the odds an estimate.
ti4-odds-add-units = Add units to both sides to see the odds.
ti4-odds-working = Working it out…
ti4-odds-chart = How the battle ends
ti4-odds-chart-axis = Units that the winner has left
ti4-odds-bar = { $side ->
        [attacker] The attacker
       *[defender] The defender
    } wins with { $count ->
        [one] one unit
       *[other] { $count } units
    } left: { $chance }
ti4-odds-policy = How the sides fight
ti4-odds-policy-text =
    Nobody retreats. Every ship that can sustain a hit does so before anything is lost, the cheapest first.
    Losses go in this order: fighter, infantry, destroyer, carrier, cruiser, dreadnought, war sun, flagship.
    Cannon, barrage, bombardment and every ability that costs nothing are always used.
ti4-odds-failed = The odds could not be worked out. Try again in a moment.
ti4-odds-retry = Try again

## At the table

ti4-odds-forecast = { $kind ->
        [fight] If it is fought to the end
        [cannon] Under cannon fire
        [landing] If all the infantry land on { $name }
        [planet] If these land
       *[move] If these ships arrive
    }
ti4-odds-share-draw = draw
ti4-odds-share-through = get through
ti4-odds-share-wiped = all lost
ti4-odds-unseen = Counts what everyone can see, and no cards in hand.
ti4-odds-open = Open in the calculator
