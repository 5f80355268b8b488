"""Putting a bot in a prepared position. See `tests.games.ti4.table` for the map."""

from random import Random

from starhall.bots.registry import find_bot
from starhall.kernel.turn import Turn


def choice(sitter, level="normal"):
    """A new bot makes each choice, as at a table."""
    machine = sitter.table.machine
    prompt = machine.offer_to(sitter.seat) or sitter.prompt
    return find_bot("ti4", level)(Random(0)).choose(Turn(machine, prompt, int))


def plays(sitter, *kinds, level="normal"):
    """The bot makes one choice, and goes on while it is asked these kinds of prompt."""
    made = []
    while not made or (sitter.prompt and sitter.prompt.kind in kinds):
        made.append(choice(sitter, level))
        sitter.does(made[-1])
    return made


def offers(sitter, partner, *pieces):
    sitter.does(f"draft:{partner.seat}", *pieces, "offer")
