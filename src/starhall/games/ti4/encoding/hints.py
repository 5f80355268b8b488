"""How the view and the prompts' contexts are laid out."""

from typing import Any, Literal, get_args

from starhall.games.ti4 import state
from starhall.games.ti4.components import box
from starhall.games.ti4.components.records import Wormhole
from starhall.games.ti4.encoding import names as n
from starhall.games.ti4.encoding.actions import ACTIONS
from starhall.games.ti4.production import Price
from starhall.games.ti4.setup import CHOOSE, RANDOM
from starhall.games.ti4.tactical.routes import Route
from starhall.games.ti4.windows import WINDOWS
from starhall.kernel.encoding import Code, Few, Hint, Listed, Names, Pile, Pooled, Tally, Text, Words
from starhall.kernel.machine import MOST_TEXT
from starhall.kernel.records import OFFER, Seat

KINDS = (
    "abandon", "action", "announce_retreat", "bombard", "break_tie", "buy_tokens", "cast_votes", "construct",
    "custodians", "deploy", "dice", "diplomacy", "discard", "evacuate", "extra_die", "faction", "follow",
    "gain_token", "give_up_token", "home_dock", "land", "lay_tile", "lift", "lose", "move", "name_traders",
    "next_planet", OFFER, "pay", "produce", "react", "ready", "recall_token", "redistribute", "research",
    "retreat", "return_agenda", "return_secret", "score", "space_cannon", "speaker", "specialty",
    "spend_tokens", "strategy_card", "sustain", "target", "vote",
)  # fmt: skip

# Room for the lists that the rules do not limit.
DICE, PICKS, ROUTES, REACH, POINTS, EFFECTS = 128, 128, 128, 512, 48, 48

_POSITIONS = len(box.CATALOGUE.positions)
_WORDS = Names((word for it in ACTIONS for word in it.split(":")), map(str, range(1000)))
_OPTION = Words(_WORDS, 4)
_SOURCE, _AREA, _SYSTEM, _NOTE = Code(n.SOURCES), Code(n.AREAS), Code(n.SYSTEMS), Code(n.NOTES)
_HAND, _NOTES = Pile(n.ACTION_CARDS), Listed(n.NOTES, 5 * n.SEATS)
_WORMHOLES, _POOLS = Names(get_args(Wormhole)), Names(state.POOLS)
_MAP = Text(4 * _POSITIONS)

VIEW: dict[str, dict[str, Hint | tuple[Hint, ...]]] = {
    "ImperiumView": {
        "galaxy": (_POSITIONS + 1, n.SYSTEMS),
        "homes": n.SEATS,
        "open_positions": _POSITIONS,
        "drawn_tile": n.SYSTEMS,
        "map_string": _MAP,
        "wormhole_tokens": (_WORMHOLES, n.SYSTEMS),
        "wormholes": (n.SYSTEMS, Listed(_WORMHOLES, 4)),
        "initiative_order": n.SEATS,
        "players": n.SEATS,
        "strategy_goods": n.STRATEGY_CARDS,
        "strategic": n.STRATEGY_CARDS,
        "objectives": Listed(n.OBJECTIVES),
        "laws": n.LAWS,
        "effects": EFFECTS,
        "playing": 8,
        "hits": 8,
        "offers": n.SEATS * (n.SEATS - 1) // 2,
        "action_discards": _HAND,
        "agendas_returned": len(n.AGENDAS),
        "agenda_discards": Listed(n.AGENDAS),
    },
    "ImperiumOptions": {"factions": (n.SEATS, Names(box.FACTIONS, [CHOOSE, RANDOM])), "map": _MAP},
    "PlayerView": {
        "faction": Names(box.FACTIONS, [""]),
        "point_sources": POINTS,
        "scored": Pile(n.OBJECTIVES),
        "progress": n.OBJECTIVES,
        "units": (n.AREAS, Tally(n.PIECES)),
        "stats": (n.UNIT_TYPES, Code(Names(box.UNITS))),
        "production": Tally(n.AREAS),
        "planets": n.PLANETS,
        "technologies": Pile(n.TECHNOLOGIES),
        "researchable": Listed(n.TECHNOLOGIES),
        "strategy_cards": Listed(n.STRATEGY_CARDS),
        "exhausted": Pile(Names(n.PLANETS, n.TECHNOLOGIES, n.STRATEGY_CARDS)),
        "pools": _POOLS,
        "tokens": Pile(n.SYSTEMS),
        "known_cards": _HAND,
        "neighbours": n.SEATS - 1,
        "assimilated": (Few(n.TECHNOLOGIES, 2), Code(n.TECHNOLOGIES)),
        "known_secrets": Pile(n.SECRETS),
        "known_notes": _NOTES,
        "notes_in_play": Pile(n.NOTES),
        "tiles": Tally(Names(["blue", "red"])),
    },
    "OwnView": {
        "action_cards": _HAND,
        "secret_objectives": n.SECRETS,
        "agendas": (len(n.AGENDAS), Code(n.AGENDAS)),
        "partners": n.SEATS - 1,
        "reach": Pooled(n.SYSTEMS, REACH),
        "notes": _NOTES,
        "tiles": Listed(n.SYSTEMS, 8),
        "unshown": (n.SEATS, Listed(n.HIDDEN, len(n.ACTION_CARDS) + 6 * n.SEATS)),
    },
    "PartnerView": {"promises": Listed(n.PROMISES, len(n.PLANETS) + 1), "notes": _NOTES},
    "OfferView": {"promise": Code(n.PROMISES), "remark": Text(MOST_TEXT)},
    "GoodsView": {"action_cards": _HAND, "note": _NOTE},
    "CombatView": {"area": n.AREAS},
    "SideView": {"dice": DICE},
    "HitsView": {"area": _AREA},
    "CouncilView": {
        "agenda": n.AGENDAS,
        "outcomes": Listed(n.OUTCOMES, len(n.PLANETS)),
        "votes": 3 * n.SEATS,
        "tally": n.OUTCOMES,
        "outcome": n.OUTCOMES,
    },
    "Points": {"source": _SOURCE},
    "Law": {"planet": Code(n.PLANETS), "objective": Code(n.OBJECTIVES)},
    "Effect": {"source": _SOURCE, "target": Words(_WORDS, 2)},
    "Play": {"card": n.ACTION_CARDS, "targets": (3, _OPTION)},
    "Tactical": {"system": n.SYSTEMS, "invaded": Listed(n.PLANETS, 3)},
    "Die": {"unit": Code(n.PIECES)},
    "Vote": {"outcome": Code(n.OUTCOMES)},
    "Due": {"promise": Code(n.PROMISES)},
    "Route": {"option": _OPTION, "piece": Code(n.PIECES), "path": (12, _SYSTEM)},
}

_NUMBERS = (
    "absorbs", "budget", "cost", "count", "dice", "discount", "gained", "hits", "left", "number", "paid",
    "price", "round", "tokens", "total", "trade_good_value", "trade_goods", "votes", "free",
)  # fmt: skip
_FLAGS = ("blockaded", "following", "forced", "further", "one_vote", "public", "secret", "token")

CONTEXT: dict[str, tuple[Any, ...]] = {
    **dict.fromkeys(_NUMBERS, (int,)),
    **dict.fromkeys(_FLAGS, (bool,)),
    **dict.fromkeys(("cost_cap", "ground_limit", "limit", "most"), (int | None,)),
    **dict.fromkeys(("other", "seat"), (Seat | None,)),
    **dict.fromkeys(("purpose", "reason", "source", "subject"), (str | None, n.SOURCES)),
    **dict.fromkeys(("destination", "system"), (str, n.SYSTEMS)),
    **dict.fromkeys(("destinations", "tiles"), (tuple[str, ...], Listed(n.SYSTEMS))),
    "agenda": (str, n.AGENDAS),
    "ahead": (tuple[str, ...], 16, Words(_WORDS, 2)),
    "area": (str | None, n.AREAS),
    "card": (str, n.STRATEGY_CARDS),
    "cause": (state.Cause,),
    "currency": (Literal["influence", "resources"],),
    "dice.picked": (tuple[int, ...], DICE),
    "gain_token.gained": (dict[str, int], _POOLS),
    "name_traders.picked": (tuple[Seat, ...], n.SEATS - 1),
    "outcome": (str, n.OUTCOMES),
    "picked": (tuple[str, ...], PICKS, _OPTION),
    "pool": (str, _POOLS),
    "prices": (dict[str, Price], n.UNIT_TYPES),
    "routes": (list[Route], ROUTES),
    "step": (Literal["ground_combat", "space_cannon"],),
    "suggested": (str, n.PLANETS),
    "technology": (str, n.TECHNOLOGIES),
    "unit": (str, n.UNIT_TYPES),
    "units": (tuple[str, ...], Listed(n.PIECES, 32)),
    "ways": (dict[str, list[tuple[str, ...]]], Pooled(n.TECHNOLOGIES, 128), 4, Code(_WORDS)),
    "window": (str, Names(WINDOWS)),
}
