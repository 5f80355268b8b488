"""Where the model keeps each number that every pack has. `figures` adds those for single tiles."""

from typing import get_args

from starhall.games.new_frontiers.components.goals import GOALS
from starhall.games.new_frontiers.components.powers import GOODS, Keyword, Sort


class Layout:
    def __init__(self, width: int = 0) -> None:
        self.width = width

    def one(self) -> int:
        self.width += 1
        return self.width - 1

    def many(self, count: int) -> slice:
        self.width += count
        return slice(self.width - count, self.width)


KINDS = ("unsellable", *GOODS)
"""From the cheapest, so that a kind's place is its price."""
SORTS, KEYWORDS, GOAL_IDS = get_args(Sort), get_args(Keyword), tuple(GOALS)
TRIGGERS = ("explore", "develop", "developed", "settle", "settled", "produce", "trade", "consume", "consumed")
ALONE, DEVELOP, EXPLORE, SETTLE, PRODUCE, TRADE, ENVOYS = range(ACTIONS := 7)
"""In the rules' order. The first is Retreat or Chart Goals."""

_empire = Layout()
PURSE = _empire.many(4)
CREDITS, CHIPS, COLONISTS, DRAWS = range(4)
"""What a power can give. `DRAWS` are worlds still to be taken from the bag in this action."""
POINTS = _empire.one()
"""The whole score, as of the last `count_points`."""
WAITING = _empire.one()
"""Explored worlds."""
MADE, FOUND = _empire.many(5), _empire.many(5)
"""Goods by kind, on production and on windfall colonies."""
STOCKED_WORLDS, STOCKED_GOODS, STOCKED_CREDITS = _empire.one(), _empire.one(), _empire.one()

# The rest are sums over the empire's tiles.
TILE_POINTS, VP_PER_CHIP, VP_PER_MILITARY = _empire.one(), _empire.one(), _empire.one()
COLONIES, SPACES, EMPLOYED = _empire.one(), _empire.one(), _empire.one()
MILITARY, DEVELOP_DISCOUNT = _empire.one(), _empire.one()
PRODUCTION, WINDFALL = _empire.many(5), _empire.many(5)
INCOME = {trigger: _empire.many(4) for trigger in TRIGGERS}
"""Each is added to the purse."""
TRADE_BONUS, BOOST, REFILLS = _empire.many(5), _empire.many(5), _empire.many(5)
"""By kind: credits on a sale, military for a good, and windfall powers."""
REFILLS_ANY, SALES, SECOND_SETTLES = _empire.one(), _empire.one(), _empire.one()
UPGRADES, REPLACES = _empire.one(), _empire.one()
PER_GOOD, ON_PRODUCTION, ON_WINDFALL = _empire.many(5), _empire.many(5), _empire.many(5)
PER_KIND = _empire.one()
"""Credits in Produce: for each new good, for filling all the colonies of a kind, and for each kind."""
APPETITE, APPETITE_VP, APPETITE_CREDITS = _empire.many(6), _empire.many(6), _empire.many(6)
"""The goods that consume powers take, and what they pay in all: any good, each kind, and sets of any."""
USUAL_MILITARY, USUAL_DISCOUNT, USUAL_PAYING = _empire.one(), _empire.one(), _empire.one()
USUAL_WORLD_BONUS, USUAL_DEVELOPMENT_BONUS = _empire.one(), _empire.one()
"""Means over the pack's tiles, of what applies only to some."""
BY_SORT, BY_KEYWORD, BY_KIND = _empire.many(len(SORTS)), _empire.many(len(KEYWORDS)), _empire.many(4)
FIXED = _empire.width

_table = Layout()
TAKEN, IN_PLAY = _table.many(ACTIONS), _table.many(len(GOAL_IDS))
WITH_GOALS, ON_PRODUCE, ROUND, DISC = _table.one(), _table.one(), _table.one(), _table.one()
ENDING, SETTLING, CLOSING = _table.one(), _table.one(), _table.one()
"""An ending has been triggered; the action is Settle; it is the last action of its round."""
DEAL = _table.one()
"""Games with the same number draw alike."""
TABLE = _table.width
