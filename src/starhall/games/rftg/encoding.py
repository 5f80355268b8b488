"""Race in numbers, for the learning libraries."""

from itertools import combinations, permutations
from typing import get_args

from starhall.games.rftg.components import powers as p
from starhall.games.rftg.components.cards import Card, Edition, catalogue, whole_deck
from starhall.games.rftg.empire import AID_POWERS
from starhall.games.rftg.state import ACTIONS, FULL_TABLEAU
from starhall.kernel.encoding import Code, Few, Listed, Names, Pile, Scheme, spell
from starhall.kernel.records import PASS

VERSION = 1

KINDS = (
    "action", "consume", "develop", "discard", "explore", "gamble", "goods", "hand_cards", "pay", "sell",
    "settle", "way", "windfall",
)  # fmt: skip
SEATS = 4
LARGEST_TABLEAU = FULL_TABLEAU - 1 + 4
"""The advanced game can place four cards in its last round."""
MOST_WAYS = 6
"""Of the eight sets of aids, two would pay for a military world with nothing that allows it."""


def _aids(card: Card) -> bool:
    return any(isinstance(it, AID_POWERS) for it in card.powers.settle)


def scheme(pack: None) -> Scheme:
    designs = [card for edition in get_args(Edition) for card in catalogue(edition).cards.values()]
    cards = Names(it.id for it in designs)
    yielding = Names(it.id for it in designs if it.good)
    scorers = Names(it.id for it in designs if it.scoring)
    powers = Names(f"{it.id}:{at}" for it in designs for at in range(len(it.powers.consume)))
    gambles = [power for it in designs for power in it.powers.consume if isinstance(power, p.Gamble)]
    aids = Names(it.id for it in designs if _aids(it))
    sizes = range(len(aids) + 1)
    ways = Names(f"use:{'+'.join(it) or 'nothing'}" for size in sizes for it in combinations(aids, size))
    aid_lists = Code(Names(it for size in sizes for it in permutations(aids, size)))
    choices, worlds = Names(cards, ACTIONS), Listed(yielding, LARGEST_TABLEAU)
    return Scheme(
        version=VERSION,
        actions=Names(
            [PASS],
            spell("action", ACTIONS),
            spell(("discard", "keep", "pay", "place"), cards),
            ways,
            spell("power", powers),
            spell("good", yielding),
            spell("guess", [number for it in gambles for number in range(it.lowest, it.highest + 1)]),
            spell("produce", [it.id for it in designs if it.supply == "windfall"]),
        ),
        kinds=KINDS,
        view={
            "RaceView": {"phases": 7, "open_discards": Pile(cards), "players": SEATS},
            "PlayerView": {
                "tableau": Listed(cards, LARGEST_TABLEAU),
                "goods": LARGEST_TABLEAU,
                "special_military": Names(get_args(p.Good), get_args(p.Keyword)),
                "actions": Listed(Names(ACTIONS), 2),
                "placing": cards,
                "shown": Pile(cards),
                "used": Listed(powers),
                "producing": worlds,
            },
            "GoodView": {"world": Code(yielding)},
            "OwnView": {
                "hand": Pile(cards),
                "explored": Pile(cards),
                "choice": Listed(choices, 2),
                "discards": Pile(cards),
                "quotes": cards,
                "ways": MOST_WAYS,
            },
            "Score": {"bonuses": scorers, "counted": (scorers, Few(cards, LARGEST_TABLEAU))},
            "Quote": {"ways": MOST_WAYS},
            "Way": {"option": Code(ways), "uses": aid_lists, "gives_up": aid_lists},
        },
        context={
            "card": (str | None, cards),
            "filled": (tuple[str, ...], worlds),
            "good": (p.Good | None,),
            "keep": (int,),
            "left": (int,),
            "picked": (tuple[str, ...], Listed(choices, len(whole_deck(1)))),
            "position": (int,),
            "with_trade_powers": (bool,),
        },
    )
