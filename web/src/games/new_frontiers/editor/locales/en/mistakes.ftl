editor-new_frontiers-pack-no-such-tile = No tile can fit this. Only worlds have a kind, goods or a defense, and only developments have a size.
editor-new_frontiers-pack-effect = “{ $part }” works only during these actions: { $actions }.
editor-new_frontiers-pack-no-target = A gain can depend on a tile only in Trade, or after buying or settling.
editor-new_frontiers-pack-only-worlds = Only a world or a home colony can produce, or be swapped.
editor-new_frontiers-pack-goods = A gray world has no goods, and any other is production or windfall.
editor-new_frontiers-pack-side = Another tile is on this side of { $piece } already.
editor-new_frontiers-pack-only-text = A note is only shown. This tile is played with no powers, unless it is out of play.
