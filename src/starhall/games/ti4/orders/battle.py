"""How to fight while away: the order of losses, Sustain Damage, cannon fire, and when to retreat."""

from starhall.games.ti4.components.box import AREAS_OF, SHIPS, TYPE_OF, UNIT_TYPES
from starhall.games.ti4.orders.choosing import ranking
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.units import large_ships, pieces
from starhall.kernel.orders import Order, OrderField, OrderForm
from starhall.kernel.records import DONE, Prompt, Seat

TAG = "battle"
RETREATS = ["retreat:never", "retreat:outnumbered", "retreat:1", "retreat:2", "retreat:3", "retreat:always"]


def forms(game: Imperium, seat: Seat) -> list[OrderForm]:
    """Whatever is left blank is asked as usual."""
    fields = [
        ranking("losses", (f"lose:{it}" for it in UNIT_TYPES if it in SHIPS)),
        OrderField("sustain", ["sustain:always", "sustain:never"]),
        OrderField("retreat", RETREATS),
        OrderField("cannon", ["cannon:attacked", "cannon:always", "cannon:never"]),
        OrderField("side", ["side:defender", "side:any"], least=1),
    ]
    return [OrderForm(TAG, "", fields)]


def stands(game: Imperium, seat: Seat, order: Order) -> bool:
    return True


def answer(game: Imperium, prompt: Prompt, order: Order, begun: bool) -> str | None:
    if game.tactical is None or (game.active == prompt.seat and "side:any" not in order.choices):
        return None
    match prompt.kind:
        case "lose" if prompt.context["area"]:
            return _first_ranked(prompt, order.chosen("lose"))
        case "sustain" if order.chosen("sustain"):
            # The ship that would be missed least is damaged first, as Direct Hit may follow.
            willing = "sustain:always" in order.choices
            return (_first_ranked(prompt, order.chosen("lose")) or prompt.options[0]) if willing else DONE
        case "announce_retreat" if order.chosen("retreat"):
            return "retreat" if _wants_to_retreat(game, prompt, order.chosen("retreat")[0]) else "stay"
        case "retreat" if order.chosen("retreat"):
            return max(prompt.options, key=lambda it: _strength(game, prompt.seat, it.partition(":")[2]))
        case "evacuate" if order.chosen("retreat"):
            # Those in space would be lost. Those on planets stay to hold them.
            return next((it for it in prompt.options if it.endswith(f":{prompt.context['system']}")), DONE)
        case "space_cannon" if order.chosen("cannon"):
            return _cannon(game, prompt, order.chosen("cannon")[0])
    return None


def _first_ranked(prompt: Prompt, units: list[str]) -> str | None:
    """Of one type, a damaged ship comes first."""
    by_piece = {it.partition(":")[2]: it for it in prompt.options}
    ranked = [it for it in by_piece if TYPE_OF.get(it) in units]
    first = min(ranked, key=lambda it: (units.index(TYPE_OF[it]), it == TYPE_OF[it]), default=None)
    return first and by_piece[first]


def _wants_to_retreat(game: Imperium, prompt: Prompt, when: str) -> bool:
    """Fighters are not counted."""
    assert game.combat is not None
    sides = game.combat.attacker.seat, game.combat.defender.seat
    ships = {it: len(large_ships(game, it, prompt.context["system"])) for it in sides}
    if when == "outnumbered":
        return ships[prompt.seat] < max(ships.values())
    return ships[prompt.seat] <= int(when) if when.isdigit() else when == "always"


def _strength(game: Imperium, seat: Seat, system: str) -> int:
    return sum(len(pieces(game.players[seat], area)) for area in AREAS_OF[system])


def _cannon(game: Imperium, prompt: Prompt, when: str) -> str | None:
    """With a choice of victims, the player is asked."""
    assert game.tactical is not None
    attacked = _strength(game, prompt.seat, game.tactical.system) > 0
    if when == "never" or (when == "attacked" and not attacked):
        return "hold"
    return prompt.options[0] if len(prompt.options) == 2 else None
