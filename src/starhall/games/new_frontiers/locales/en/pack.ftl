### What is wrong or odd in a pack. `pack-where` is in the kernel's packs.ftl.

new_frontiers-pack-no-such-tile = { pack-where } no tile can fit this. Only worlds have kind, goods and military, and only developments have size.
new_frontiers-pack-range = { pack-where } expected at least { $least }, which is the lower limit.
new_frontiers-pack-only-with = { pack-where } this is expected only together with “{ $other }”.
new_frontiers-pack-not-with = { pack-where } this cannot go together with “{ $other }”.
new_frontiers-pack-one-of = { pack-where } expected at least one of: { $keys }.
new_frontiers-pack-distinct = { pack-where } expected 1 to 4 goods that can all be of different kinds.
new_frontiers-pack-mixed = { pack-where } one power cannot do all of { $keys }. Write them as separate powers.
new_frontiers-pack-trigger = { pack-where } for { $action }, expected one of { $choices }.
new_frontiers-pack-effect = { pack-where } { $part } is expected only in { $actions }, with no `when`. If the tile cannot be written here, give it `text` and `out_of_play: true`.
new_frontiers-pack-no-target = { pack-where } a gain has a target only in trade, or when: developed or settled.
new_frontiers-pack-not-scored = { pack-where } expected something that is there at the end of the game, not { $counted }.
new_frontiers-pack-only-worlds = { pack-where } produced_here and replace are expected only on a world or a home colony.
new_frontiers-pack-goods =
    { pack-where } { $kind ->
        [gray] expected none for a gray world. Give its kind if it has goods.
       *[other] expected production or windfall for a world of the kind { $kind }.
    }
new_frontiers-pack-side = { pack-where } expected a free side, but { $piece } has this one already.
new_frontiers-pack-size = { pack-where } expected { $size }, as on the other side of the tile.
new_frontiers-pack-too-few =
    { pack-where } expected at least { $least } { $section ->
        [worlds] worlds
       *[other] mats
    } in play, not { $count }.
new_frontiers-pack-out-of-play = { pack-where } this tile keeps its text, and stays out of play.
new_frontiers-pack-never-produces = { pack-where } a gray world never produces, so this power never acts.
new_frontiers-pack-only-text = { pack-where } text is only shown. This tile is played with no powers, unless it gets `out_of_play: true`.
new_frontiers-pack-count =
    { pack-where } { $what ->
        [mats] empire mats
        [homes] home colonies
        [worlds] worlds
        [large] large developments
       *[developments] development tiles (3 to a small stack)
    }: { $count } here, { $printed } in the rulebook.
new_frontiers-pack-summary =
    { pack-where } { $military ->
        [yes] military
       *[no] non-military
    } worlds with “{ $feature }”: { $count } here, { $printed } in the rulebook.
