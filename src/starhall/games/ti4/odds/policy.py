"""Answers the game's own prompts in a battle, as the policy of the odds would have it."""

from collections import Counter
from collections.abc import Iterable

from starhall.games.ti4.components.box import TECHNOLOGIES, TYPE_OF
from starhall.games.ti4.odds.model import KINDS
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.tactical.dice import hits_of
from starhall.games.ti4.tactical.hits import can_sustain
from starhall.games.ti4.units import own_side
from starhall.kernel.records import DONE, PASS, Prompt

ALWAYS = frozenset(
    ("ambush", "dimensional_splicer", "graviton_laser_system", "harrow", "magen_defense_grid", "the_alastor")
)
UNCOUNTED = frozenset(("wrath_of_kenara", "the_crown_of_thalnos"))
"""Asked for once, they are used for as long as the game lets them."""
WORTH_COPYING = ("non_euclidean_shielding", "duranium_armor", "valkyrie_particle_weave")


def _piece(option: str) -> str:
    return option.split(":")[1]


def _expendable(option: str) -> tuple[int, bool]:
    """Lowest for the first to be given up."""
    piece = _piece(option)
    return KINDS.index(TYPE_OF[piece]), piece == TYPE_OF[piece]


class Policy:
    """For one battle."""

    def __init__(self, game: Imperium, extras: Iterable[Counter[str]] = ()) -> None:
        """`extras` are, by seat, what may be used and how often."""
        self.game = game
        self._left = {seat: it.copy() for seat, it in enumerate(extras)}

    def choose(self, prompt: Prompt) -> str:
        options = prompt.options
        match prompt.kind:
            case "react":
                return self._react(prompt)
            case "sustain":
                units = sheet(self.game.players[prompt.seat]).units
                return min(options[:-1], key=lambda it: units[_piece(it)].cost or 0)
            case "lose":
                return min(options, key=_expendable)
            case "dice":
                return self._die(prompt)
            case "target":
                return self._target(prompt)
        return options[0]  # Fire, bombard, land, stay, pay.

    def _react(self, prompt: Prompt) -> str:
        left = self._left.get(prompt.seat, Counter())
        for option in prompt.options:
            if option != PASS and ((source := _piece(option)) in ALWAYS or left[source] > 0):
                left[source] -= source not in UNCOUNTED
                return option
        return PASS

    def _die(self, prompt: Prompt) -> str:
        """Every miss. The Crown of Thalnos destroys a unit that misses again, so it takes only good bets."""
        side = own_side(self.game, prompt.seat)
        cautious = prompt.context["source"] == "the_crown_of_thalnos"
        for option in prompt.options[:-1]:
            die = side.dice[int(_piece(option))]
            if not hits_of(self.game, prompt.seat, die) and not (cautious and die.hit - die.bonus > 5):
                return option
        return DONE

    def _target(self, prompt: Prompt) -> str:
        source, options = prompt.context["source"], [it for it in prompt.options if it != DONE]
        if source == "technological_singularity":
            return min(options, key=lambda it: _place_in_line(_piece(it)))
        if source == "the_alastor" or not options[0].startswith("unit:"):
            return options[0]
        if source == "duranium_armor":
            return max(options, key=_expendable)
        _, _, area, owner = options[0].split(":")
        if int(owner) == prompt.seat:
            return min(options, key=_expendable)
        if source == "exotrireme_2":
            return max(options, key=_expendable)
        # A hit on a ship of one's choice: the best that it would destroy, or else the first that sustains.
        bare = [
            it
            for it in options
            if _piece(it) != TYPE_OF[_piece(it)] or not can_sustain(self.game, int(owner), area, _piece(it))
        ]
        if bare:
            return max(bare, key=lambda it: (_expendable(it)[0], not _expendable(it)[1]))
        units = sheet(self.game.players[int(owner)]).units
        return min(options, key=lambda it: units[_piece(it)].cost or 0)


def _place_in_line(technology: str) -> int:
    """For copying: first those that work in every round, then unit upgrades."""
    if technology in WORTH_COPYING:
        return WORTH_COPYING.index(technology)
    return len(WORTH_COPYING) + (TECHNOLOGIES[technology].unit is None)
