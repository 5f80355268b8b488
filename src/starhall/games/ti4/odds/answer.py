"""Odds as the command line and the server give them."""

from msgspec import Struct

from starhall.games.ti4.odds.model import Odds

DIGITS = 6


class Answer(Struct, frozen=True):
    """`Odds`, for programs. It is public, so it only gains members."""

    attacker: float
    draw: float
    defender: float
    stalemate: float
    survivors: dict[str, dict[str, float]]
    wins_with: dict[str, list[float]]
    samples: int
    error: float


def answer_of(odds: Odds) -> Answer:
    sides = dict(zip(("attacker", "defender"), odds.sides, strict=True))
    attacker, draw, defender, stalemate = (
        round(it, DIGITS) for it in (odds.attacker, odds.draw, odds.defender, odds.stalemate)
    )
    return Answer(
        attacker,
        draw,
        defender,
        stalemate,
        {name: {unit: round(n, DIGITS) for unit, n in it.survivors.items()} for name, it in sides.items()},
        {name: [round(chance, DIGITS) for chance in it.wins_with] for name, it in sides.items()},
        odds.samples,
        round(odds.error, DIGITS),
    )
