### What is wrong or odd in a pack. `pack-where` is in the kernel's packs.ftl.

transgalactica-pack-not-for = { pack-where } this is not expected with “{ $kind }”.
transgalactica-pack-needed = { pack-where } “{ $kind }” needs this key, with a value.
transgalactica-pack-one-of = { pack-where } expected at least one of: { $keys }.
transgalactica-pack-repeats = { pack-where } { $do } could repeat without end here. Expected only: { $choices }.
transgalactica-pack-goal-items = { pack-where } goal_items is expected only in the end_game lines of a power.
transgalactica-pack-only-abilities = { pack-where } this rule acts during set-up, so only an ability can have it.
transgalactica-pack-one-limit = { pack-where } expected at most one power with a limit for the round, as its uses are kept on the card.
transgalactica-pack-special = { pack-where } expected the id of a planet of the type special that is in play, not { $planet }.
transgalactica-pack-level = { pack-where } expected { $level }, as the spaces are listed in order from 1.
transgalactica-pack-exactly = { pack-where } expected { $wanted } rows for this track, not { $count }.
transgalactica-pack-first-outpost = { pack-where } the first outpost starts on the map, so it has no ore and no reward.
transgalactica-pack-no-node = { pack-where } this map has no node { $node }.
transgalactica-pack-route = { pack-where } expected two different nodes that no other route joins.
transgalactica-pack-centre = { pack-where } expected one node that holds the centre, not { $count }.
transgalactica-pack-cut-off = { pack-where } no route or wormhole leads from the centre to: { $nodes }.
transgalactica-pack-no-map = { pack-where } expected a map for { $players } players.
transgalactica-pack-too-few =
    { pack-where } expected at least { $least } { $what ->
        [centre] of the type centre{" "}
        [base] base planets{" "}
        [random] for the random nodes{" "}
        [starting] starting tokens{" "}
       *[other] {""}
    }in play, not { $count }.
transgalactica-pack-out-of-play = { pack-where } this component keeps its text, and stays out of play.
transgalactica-pack-does-nothing = { pack-where } this component is played and does nothing, unless it gets `out_of_play: true`.
transgalactica-pack-past-the-end = { pack-where } a card opens at { $level }, but the track ends at { $top }.
transgalactica-pack-count = { pack-where } { $count } here, and { $printed } in the rulebook.
