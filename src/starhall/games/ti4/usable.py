"""Which abilities a seat can use in a window, and which of them the others must think possible."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from starhall.games.ti4 import modifiers
from starhall.games.ti4.ability import ABILITIES, Ability, Cost, Use
from starhall.games.ti4.components.box import ACTION_CARDS
from starhall.games.ti4.notes import owners_in_hand, possible_owners
from starhall.games.ti4.sheet import has
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.units import opponent, side_of
from starhall.games.ti4.windows import Trigger, Who
from starhall.kernel.records import Seat

Used: TypeAlias = tuple[tuple[Seat, str], ...]
"""The abilities that have been resolved in a window. Each works once there (TIM-9, CRD-1)."""


@cache
def abilities_in(windows: tuple[str, ...], errata: bool) -> tuple[Ability, ...]:
    def opens(ability: Ability) -> tuple[str, ...]:
        return (ability.printed_window,) if ability.printed_window and not errata else ability.windows

    found = [ability for ability in ABILITIES.values() if not set(windows).isdisjoint(opens(ability))]
    return tuple(sorted(found, key=lambda ability: (ability.option, ability.name)))


def concerns(game: Imperium, seat: Seat, who: Who, trigger: Trigger) -> bool:
    if who == "you":
        return trigger.seat == seat
    if who in ("other", "owner"):
        return trigger.seat not in (None, seat)
    if who == "opponent":
        return trigger.seat is not None and opponent(game, seat) == trigger.seat
    return who == "any" or side_of(game, seat) is not None


def holds(game: Imperium, seat: Seat, ability: Ability) -> bool:
    if ability.zone == "table":
        return has(game, seat, ability.needs)
    if ability.zone == "hand":
        return ability.source in game.secrets[seat].action_cards
    if ability.source in game.secrets[seat].objectives:
        return True
    leaked = any(law.objective == ability.source for law in game.laws.values())
    return leaked and ability.source not in game.players[seat].scored


def all_discarded(game: Imperium, card: str) -> bool:
    return game.action_discards.count(card) == ACTION_CARDS[card].copies


def might_hold(game: Imperium, seat: Seat, ability: Ability) -> bool:
    """As far as everyone can tell."""
    source = ability.source
    if ability.zone == "hand":
        return bool(game.secrets[seat].action_cards) and not all_discarded(game, source)
    if ability.zone == "secrets" and game.secrets[seat].objectives:
        return source not in game.objectives and all(source not in it.scored for it in game.players)
    return False


def affordable(game: Imperium, seat: Seat, source: str, cost: Cost) -> bool:
    player = game.players[seat]
    return (
        player.pools["strategy"] >= cost.strategy_tokens
        and player.trade_goods >= cost.trade_goods
        and not (cost.exhaust and source in player.exhausted)
    )


def target_options(game: Imperium, ability: Ability, use: Use) -> list[str]:
    """For its next target: those after which the rest can be named too."""
    number = len(use.targets)
    options = ability.choose[number](game, use)
    if number + 1 == len(ability.choose):
        return list(options)
    return [option for option in options if target_options(game, ability, use.aimed_at(option))]


def applies(game: Imperium, ability: Ability, use: Use) -> bool:
    """Whether it could be carried out whole, by a seat that has it (TIM-15)."""
    return (
        (ability.who != "owner" or use.owner == use.trigger.seat)
        and affordable(game, use.seat, ability.source, ability.cost)
        and (ability.when is None or bool(ability.when(game, use)))
        and (not ability.choose or bool(target_options(game, ability, use)))
        and modifiers.may_use(game, use.seat, True, ability.source, ability.optional)
    )


def _note_was_used(use: Use, used: Used) -> bool:
    """By anyone, since it may have gone home and been traded again (TIM-9)."""
    return any(key == use.key for _, key in used)


def usable(
    game: Imperium, seat: Seat, abilities: Iterable[Ability], trigger: Trigger, used: Used = ()
) -> dict[str, Use]:
    """By option."""
    found = {}
    for ability in abilities:
        if ability.zone == "notes":
            for owner in owners_in_hand(game, seat, ability.source):
                use = Use(ability.name, seat, trigger, owner=owner)
                if not _note_was_used(use, used) and applies(game, ability, use):
                    found[f"{ability.option}:{owner}"] = use
        elif holds(game, seat, ability) and applies(game, ability, use := Use(ability.name, seat, trigger)):
            found[ability.option] = use
    return found


def might_use(game: Imperium, seat: Seat, ability: Ability, trigger: Trigger, used: Used) -> bool:
    """As far as everyone can tell."""
    if ability.zone != "notes":
        return might_hold(game, seat, ability) and applies(game, ability, Use(ability.name, seat, trigger))
    uses = [Use(ability.name, seat, trigger, owner=it) for it in possible_owners(game, seat, ability.source)]
    return any(not _note_was_used(use, used) and applies(game, ability, use) for use in uses)
