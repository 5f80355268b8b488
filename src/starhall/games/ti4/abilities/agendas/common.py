"""What several agendas do alike."""

from collections import Counter
from collections.abc import Callable, Iterable

from starhall.games.ti4.ability import Use, must
from starhall.games.ti4.components.records import PlanetId
from starhall.games.ti4.economy import exhaust, ready_planets
from starhall.games.ti4.hands import discard, hand
from starhall.games.ti4.sheet import last
from starhall.games.ti4.state import Imperium, step
from starhall.games.ti4.units import choose_losses, destroy
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps


def discard_hands(game: Imperium, flow: Flow, seats: Iterable[Seat]) -> Steps:
    for seat in seats:
        discard(game, flow, seat, hand(game, seat))
    return []


@step
def give_up_units(
    game: Imperium, flow: Flow, seat: Seat, among: tuple[str, ...], number: int, agenda: str
) -> Steps:
    """The owner destroys so many of `among`, which are `piece:area`."""
    lost = Counter(choose_losses(flow, seat, among, max(number, 0), agenda))
    for area in sorted({it.partition(":")[2] for it in lost}):
        here = [it.partition(":")[0] for it in lost.elements() if it.partition(":")[2] == area]
        destroy(game, flow, seat, area, here)
    return []


def await_next_round(game: Imperium, agenda: str, seats: Iterable[Seat]) -> Steps:
    """Arms the agenda's `aftermath` for these seats."""
    for seat in seats:
        last(game, f"{agenda}_aftermath", seat, "strategy_phase")
    return []


def aftermath(agenda: str, exhausts: Callable[[Imperium, Seat, PlanetId], object]) -> None:
    """At the start of the next strategy phase, the planets that pass this test are exhausted."""

    def struck(game: Imperium, use: Use) -> list[PlanetId]:
        return [it for it in ready_planets(game.players[use.seat]) if exhausts(game, use.seat, it)]

    def strike(game: Imperium, flow: Flow, use: Use) -> Steps:
        exhaust(game, flow, use.seat, struck(game, use))
        return []

    strike.__name__ = f"{agenda}_aftermath"
    must(agenda, "start_strategy_phase", needs=strike.__name__, when=struck, quiet=True)(strike)
