"""Every option and aside."""

from collections.abc import Iterable

from starhall.games.ti4.ability import ABILITIES
from starhall.games.ti4.components import box
from starhall.games.ti4.encoding import names as n
from starhall.games.ti4.state import POOLS
from starhall.kernel.encoding import Names, spell
from starhall.kernel.records import PASS

# Trade goods, infantry and the routes between two systems have no limit. Past these, spare actions serve.
AMOUNTS, DICE, ROUTES = 64, 64, 4
SPARE = 512

_SEATS = range(n.SEATS)
_FLOATING = {it.type for it in box.UNITS.values() if it.floats}
_MOVING = {it.type for it in box.UNITS.values() if it.move}


def _placed(pieces: Iterable[str]) -> list[str]:
    """`piece:area` for wherever each can be."""
    found = []
    for piece in pieces:
        if piece in box.SHIPS or piece in box.CARRIED or piece in _FLOATING:
            found += spell(piece, n.SYSTEMS)
        if piece in box.LANDED or piece in box.STRUCTURES:
            found += spell(piece, n.PLANETS)
    return found


def _setting_up() -> Names:
    tiles = [it.id for it in box.SYSTEMS.values() if it.back in ("blue", "red")]
    homes = [planet for it in box.FACTIONS.values() for planet in box.SYSTEMS[it.home_system].planets]
    return Names(
        ["suggested"],
        spell("faction", box.FACTIONS),
        spell("lay", tiles, range(1, len(box.CATALOGUE.positions))),
        spell("place", [it for it in n.UNIT_TYPES if it not in box.SHIPS], homes),
    )


def _tactical() -> Names:
    movers = [it for it in n.PIECES if box.TYPE_OF[it] in _MOVING]
    return Names(
        ["hold", "stay", "retreat", "lift"],
        spell("activate", n.SYSTEMS),
        spell("stay", movers),
        spell("move", movers, n.SYSTEMS),
        spell("move", movers, n.SYSTEMS, range(2, ROUTES + 1)),
        spell("load", _placed(it for it in n.UNIT_TYPES if it in box.CARRIED)),
        spell("fire", _SEATS),
        spell("die", range(DICE)),
        spell("sustain", n.UNIT_TYPES),
        spell("lose", [*n.PIECES, *_placed(n.PIECES)]),
        spell("land", [it for it in n.UNIT_TYPES if it in box.LANDED], n.PLANETS),
        spell("build", _placed(n.UNIT_TYPES)),
        spell("lift", _placed(it for it in n.PIECES if it not in box.CARRIED)),
        spell("abandon", n.AREAS),
    )


def _abilities() -> Names:
    """And their targets."""
    return Names(
        (it.option for it in ABILITIES.values() if it.zone != "notes" and it.optional),
        spell("note", n.NOTES),
        spell("planet", n.PLANETS),
        spell("system", n.SYSTEMS),
        spell("player", _SEATS),
        spell("unit", _placed(n.PIECES), _SEATS),
        spell("unit_type", n.UNIT_TYPES),
        spell("card", n.ACTION_CARDS),
        spell("strategy_card", n.STRATEGY_CARDS),
        spell("technology", n.TECHNOLOGIES),
        spell("assimilator", ("valefar_assimilator_x", "valefar_assimilator_y")),
        spell("law", n.LAWS),
        spell("outcome", n.OUTCOMES),
        spell("wormhole", ("alpha", "beta")),
        spell("loot", ("trade_good", "commodity")),
        spell("amount", range(AMOUNTS)),
    )


def _governing() -> Names:
    return Names(
        ["follow", "tokens", "abstain", "spend:trade_good"],
        spell(("pick", "strategic"), n.STRATEGY_CARDS),
        spell("exhaust", [*n.PLANETS, *n.LAWS, *n.TECHNOLOGIES]),
        spell("ready", n.PLANETS),
        spell("pool", POOLS),
        spell(("tactic", "fleet"), range(box.COMMAND_TOKENS + 1)),
        spell("research", n.TECHNOLOGIES),
        spell("score", n.OBJECTIVES),
        spell("objective", n.SECRETS),
        spell("discard", n.ACTION_CARDS),
        spell(("top", "bottom"), n.AGENDAS),
        spell("vote", n.OUTCOMES),
    )


def _asides() -> Names:
    goods = ["trade_good", "commodity", *spell("card", n.ACTION_CARDS), *spell("note", n.NOTES)]
    return Names(
        ["offer"],
        spell(("draft", "withdraw", "accept", "decline", "show_to"), _SEATS),
        spell(("give", "ask"), goods),
        spell("promise", n.PROMISES),
        spell("show", n.HIDDEN),
    )


ACTIONS = Names([PASS, "done"], _setting_up(), _tactical(), _abilities(), _governing(), _asides())
