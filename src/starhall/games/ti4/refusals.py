"""Why an answer is refused, in the terms of the game, from what everyone knows and the mover's own cards.

A cause that is not recognised gets the kernel's refusal, which lists the options.
"""

from collections import Counter
from collections.abc import Callable
from typing import TypeAlias

from starhall.games.ti4 import modifiers
from starhall.games.ti4.ability import ABILITIES
from starhall.games.ti4.building import open_positions
from starhall.games.ti4.components.box import (
    ACTION_CARDS,
    NOTES,
    OBJECTIVES,
    PLANETS,
    SHIPS,
    STRATEGY_CARDS,
    SYSTEM_OF,
    SYSTEMS,
    TECHNOLOGIES,
    TYPE_OF,
    UNIT_TYPES,
)
from starhall.games.ti4.economy import budget, worth
from starhall.games.ti4.galaxy import systems
from starhall.games.ti4.hands import hand
from starhall.games.ti4.notes import in_hand, kind_of, owner_of
from starhall.games.ti4.objectives import holds_home, progress, public_objectives
from starhall.games.ti4.production import bill
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.tactical.routes import may_enter
from starhall.games.ti4.units import count, force, in_reinforcements
from starhall.games.ti4.usable import holds
from starhall.kernel.records import Message, Prompt, message

Explanation: TypeAlias = Callable[[Imperium, Prompt, str], Message | None]
"""Gets what follows the option's verb, which may be any text."""

_EXPLANATIONS: dict[tuple[str, str], Explanation] = {}


def explain(game: Imperium, prompt: Prompt, option: str) -> Message | None:
    verb, _, rest = option.partition(":")
    explanation = _EXPLANATIONS.get((prompt.kind, verb))
    return explanation(game, prompt, rest) if explanation else None


def _explains(kinds: str, verbs: str) -> Callable[[Explanation], Explanation]:
    def enter(explanation: Explanation) -> Explanation:
        _EXPLANATIONS.update({(kind, verb): explanation for kind in kinds.split() for verb in verbs.split()})
        return explanation

    return enter


def because(cause: str, **args: object) -> Message:
    return message(f"ti4-refusal-{cause}", **args)


@_explains("faction", "faction")
def _faction(game: Imperium, prompt: Prompt, faction: str) -> Message | None:
    return because("faction-taken") if faction and any(it.faction == faction for it in game.players) else None


@_explains("lay_tile", "lay")
def _lay(game: Imperium, prompt: Prompt, rest: str) -> Message | None:
    tile, _, position = rest.partition(":")
    if tile not in prompt.context["tiles"]:
        return because("not-your-tile", system=tile) if tile in SYSTEMS else None
    free = [str(it) for it in open_positions(game)]
    return because("clash") if position in free else because("closed-position", positions=", ".join(free))


@_explains("strategy_card", "pick")
def _pick(game: Imperium, prompt: Prompt, card: str) -> Message | None:
    return because("card-taken") if any(card in it.strategy_cards for it in game.players) else None


@_explains("action", "pass")
def _pass(game: Imperium, prompt: Prompt, rest: str) -> Message | None:
    return None if rest else because("further-action" if prompt.context["further"] else "strategy-unused")


@_explains("action", "strategic")
def _strategic(game: Imperium, prompt: Prompt, card: str) -> Message | None:
    if card not in STRATEGY_CARDS:
        return None
    return because("exhausted-card" if card in game.players[prompt.seat].strategy_cards else "not-yours")


@_explains("action", "activate")
def _activate(game: Imperium, prompt: Prompt, system: str) -> Message | None:
    player = game.players[prompt.seat]
    if system not in systems(game):
        return because("not-in-galaxy", system=system) if system in SYSTEMS else None
    if system in player.tokens:
        return because("token-there", system=system)
    return because("barred" if player.pools["tactic"] else "no-tactic-token")


@_explains("action react", "play use")
def _ability(game: Imperium, prompt: Prompt, source: str) -> Message | None:
    seat, player = prompt.seat, game.players[prompt.seat]
    abilities = [
        it
        for it in ABILITIES.values()
        if it.source == source and it.optional and it.zone in ("table", "hand")
    ]
    if not abilities or any(it.option in prompt.options for it in abilities):
        return None
    if not (held := [it for it in abilities if holds(game, seat, it)]):
        return because("not-in-hand" if source in ACTION_CARDS else "not-yours")
    if prompt.kind == "action" and not (held := [it for it in held if "action" in it.windows]):
        return because("not-an-action")
    if not modifiers.may_use(game, seat, True, source, True):
        return because("barred")
    cost = held[0].cost
    if cost.exhaust and source in player.exhausted:
        return because("exhausted-card")
    if player.pools["strategy"] < cost.strategy_tokens:
        return because("no-strategy-token")
    if player.trade_goods < cost.trade_goods:
        return because("trade-goods", price=cost.trade_goods, have=player.trade_goods)
    return because("no-effect" if prompt.kind == "action" else "not-now")


@_explains("action react", "note")
def _note(game: Imperium, prompt: Prompt, note: str) -> Message | None:
    if note not in in_hand(game, prompt.seat):
        return because("not-in-hand") if kind_of(note) in NOTES else None
    return because("own-note" if owner_of(note) == prompt.seat else "not-now")


@_explains("discard", "discard")
def _discard(game: Imperium, prompt: Prompt, card: str) -> Message | None:
    return because("not-in-hand") if card in ACTION_CARDS and card not in hand(game, prompt.seat) else None


@_explains("move", "move")
def _move(game: Imperium, prompt: Prompt, rest: str) -> Message | None:
    piece, origin, *route = [*rest.split(":"), ""]
    if piece not in TYPE_OF or origin not in SYSTEMS or any(route):
        return None
    seat, player, system = prompt.seat, game.players[prompt.seat], prompt.context["system"]
    there = force(player, origin).get(piece, 0)
    sent = sum(it.split(":")[1:3] == [piece, origin] for it in prompt.context["picked"])
    if sent >= there:
        return because("no-such-unit", system=origin, any=bool(there))
    if not sheet(player).units[piece].move:
        return because("cannot-move")
    if origin == system:
        return because("already-there", system=origin)
    if modifiers.cannot_move(game, seat):
        return because("barred")
    if origin in player.tokens:
        return because("locked", system=origin)
    if not may_enter(game, seat, system):
        return because("anomaly", anomaly=SYSTEMS[system].anomaly)
    boosted = any(it.piece == piece and it.path[0] == origin for it in prompt.context["routes"])
    return because("bonus-used") if boosted else because("out-of-range", origin=origin, system=system)


@_explains("move", "load")
def _load(game: Imperium, prompt: Prompt, rest: str) -> Message | None:
    piece, _, area = rest.partition(":")
    if piece not in UNIT_TYPES or area not in SYSTEM_OF:
        return None
    player, picked, system = game.players[prompt.seat], prompt.context["picked"], SYSTEM_OF[area]
    if not UNIT_TYPES[piece].carried:
        return because("not-cargo")
    ships = [at for at, it in enumerate(picked) if not it.startswith("load:")]
    if not ships:
        return because("ship-first")
    route = next(it for it in prompt.context["routes"] if it.option == picked[ships[-1]])
    if len(picked) - ships[-1] > (capacity := sheet(player).units[route.piece].capacity):
        return because("full", capacity=capacity)
    if (there := count(player, area, piece)) <= picked.count(f"load:{rest}"):
        return because("no-such-unit", system=system, any=bool(there))
    if system not in route.path:
        return because("off-route", system=system)
    locked = system in player.tokens and system != prompt.context["system"]
    return because("locked", system=system) if locked else None


@_explains("land", "land done")
def _land(game: Imperium, prompt: Prompt, rest: str) -> Message | None:
    if not rest:
        return None if "done" in prompt.options else because("must-land")
    if (planet := PLANETS.get(rest.partition(":")[2])) is None:
        return None
    if planet.system != prompt.context["system"]:
        return because("other-system", planet=planet.name)
    if planet.id in modifiers.closed_planets(game, prompt.seat, ()):
        return because("closed-planet", planet=planet.name)
    return because("none-aboard")


@_explains("produce", "build")
def _produce(game: Imperium, prompt: Prompt, rest: str) -> Message | None:
    unit, _, area = rest.partition(":")
    if unit not in UNIT_TYPES or area not in SYSTEM_OF:
        return None
    about = prompt.context
    basket = Counter(it.split(":")[1] for it in about["picked"])
    if (price := about["prices"].get(unit)) is None:
        return because("structure" if UNIT_TYPES[unit].kind == "structure" else "needs-technology")
    if about["limit"] is not None and basket.total() >= about["limit"]:
        return because("production-limit", limit=about["limit"])
    if unit not in SHIPS and about["ground_limit"] is not None and basket[unit] >= about["ground_limit"]:
        return because("infantry-limit", limit=about["ground_limit"])
    if unit in SHIPS and about["blockaded"]:
        return because("blockade")
    if price.stock is not None and basket[unit] >= price.stock:
        return because("no-miniature")
    cost = bill(basket + Counter([unit]), about["prices"])
    if cost > about["budget"] + about["discount"]:
        return because("resources", price=cost - about["discount"], have=about["budget"])
    if about["cost_cap"] is not None and cost > about["cost_cap"]:
        return because("cost-cap", price=cost, most=about["cost_cap"])
    if unit in SHIPS and area == about["system"]:
        return None
    return because("wrong-place", ship=unit in SHIPS, system=about["system"])


@_explains("construct", "build")
def _construct(game: Imperium, prompt: Prompt, rest: str) -> Message | None:
    unit, _, planet = rest.partition(":")
    player = game.players[prompt.seat]
    if unit not in UNIT_TYPES or planet not in PLANETS or not (limit := UNIT_TYPES[unit].per_planet):
        return None
    name = PLANETS[planet].name
    if planet not in player.planets:
        return because("not-your-planet", planet=name)
    if planet in modifiers.closed_planets(game, prompt.seat, ()):
        return because("closed-planet", planet=name)
    if count(player, planet, unit) >= modifiers.structure_limit(game, prompt.seat, limit, unit):
        return because("planet-full", planet=name)
    return because("no-miniature") if in_reinforcements(player, unit) == 0 else None


@_explains("pay cast_votes", "exhaust")
def _exhaust(game: Imperium, prompt: Prompt, planet: str) -> Message | None:
    if planet not in PLANETS:
        return None
    player, name = game.players[prompt.seat], PLANETS[planet].name
    if planet not in player.planets:
        return because("not-your-planet", planet=name)
    if planet in (*player.exhausted, *prompt.context["picked"]):
        return because("exhausted-planet", planet=name)
    currency = prompt.context.get("currency", "influence")
    if worth(game, prompt.seat, planet, currency):
        return None
    return because("gives-nothing", planet=name, currency=currency)


@_explains("pay cast_votes", "spend")
def _spend(game: Imperium, prompt: Prompt, item: str) -> Message | None:
    if item == "trade_good":
        return because("no-trade-good" if prompt.kind == "pay" else "goods-buy-no-votes")
    return because("commodities") if item == "commodity" else None


@_explains("research", "research")
def _research(game: Imperium, prompt: Prompt, technology: str) -> Message | None:
    if technology not in TECHNOLOGIES:
        return None
    player = game.players[prompt.seat]
    if prompt.context["tokens"] or game.phase == "setup":
        return None
    if technology in player.technologies:
        return because("owned")
    if technology not in (owned := sheet(player)).researchable:
        return because("not-in-deck")
    lacking = {it: max(0, TECHNOLOGIES[technology].requires.get(it, 0) - n) for it, n in owned.colors.items()}
    if budget(game, prompt.seat, "resources") < prompt.context["price"] or not any(lacking.values()):
        return None
    return message("ti4-refusal-prerequisites", **{str(color): n for color, n in lacking.items()})


@_explains("score", "score")
def _score(game: Imperium, prompt: Prompt, objective: str) -> Message | None:
    seat, public = prompt.seat, objective in public_objectives(game)
    if objective not in OBJECTIVES:
        return None
    if objective in game.players[seat].scored:
        return because("scored")
    if not public and objective not in game.secrets[seat].objectives:
        return because("not-your-objective")
    if not prompt.context["public" if public else "secret"]:
        return because("one-objective", public=public)
    if public and not holds_home(game, seat):
        return because("home-lost")
    have, needed = progress(game, seat, objective)
    return because("not-met", have=have, needed=needed)


@_explains("speaker", "player")
def _speaker(game: Imperium, prompt: Prompt, seat: str) -> Message | None:
    return because("same-speaker") if seat == str(game.speaker) else None
