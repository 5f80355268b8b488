"""Which abilities a seat can use in a window, and which of them the others must think possible."""

from functools import cache
from typing import TypeAlias

from msgspec import Struct

from starhall.games.ti4 import modifiers
from starhall.games.ti4.ability import ABILITIES, FREE, Ability, Cost, Use, Zone
from starhall.games.ti4.components.box import ACTION_CARDS
from starhall.games.ti4.notes import owners_in_hand, possible_owners
from starhall.games.ti4.sheet import has, held_among
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.units import opponent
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


class Repertoire(Struct, frozen=True):
    """The abilities of a window that concern a seat, by where it must hold them."""

    notes: tuple[Ability, ...]
    hand: tuple[Ability, ...]
    secrets: tuple[Ability, ...]
    table: tuple[Ability, ...]
    needs: frozenset[str]
    """Of those on the `table`."""


@cache
def repertoire(
    windows: tuple[str, ...], errata: bool, own: bool | None, fighting: bool = False, opposing: bool = False
) -> Repertoire | None:
    """The event is the seat's `own`, another's, or with None nobody's. `opposing`: it is its opponent's."""
    concerns: dict[Who, bool] = {
        "any": True,
        "you": own is True,
        "other": own is False,
        "owner": own is False,
        "combatant": fighting,
        "opponent": opposing,
    }
    found = [it for it in abilities_in(windows, errata) if concerns[it.who]]

    def held_in(zone: Zone) -> tuple[Ability, ...]:
        return tuple(it for it in found if it.zone == zone)

    needs = frozenset(it.needs for it in held_in("table"))
    return (
        Repertoire(held_in("notes"), held_in("hand"), held_in("secrets"), held_in("table"), needs)
        if found
        else None
    )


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


def _might_be_unscored(game: Imperium, objective: str) -> bool:
    return objective not in game.objectives and all(objective not in it.scored for it in game.players)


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
    return [option for option in options if _can_be_aimed(game, ability, use.aimed_at(option))]


def _can_be_aimed(game: Imperium, ability: Ability, use: Use) -> bool:
    number = len(use.targets)
    options = ability.choose[number](game, use)
    if number + 1 == len(ability.choose):
        return bool(options)
    return any(_can_be_aimed(game, ability, use.aimed_at(option)) for option in options)


def applies(game: Imperium, ability: Ability, use: Use) -> bool:
    """Whether it could be carried out whole, by a seat that has it (TIM-15)."""
    return (
        (ability.who != "owner" or use.owner == use.trigger.seat)
        and (ability.cost is FREE or affordable(game, use.seat, ability.source, ability.cost))
        and (ability.when is None or bool(ability.when(game, use)))
        and (not ability.choose or _can_be_aimed(game, ability, use))
        and modifiers.may_use(game, use.seat, True, ability.source, ability.optional)
    )


def _note_was_used(use: Use, used: Used) -> bool:
    """By anyone, since it may have gone home and been traded again (TIM-9)."""
    return any(key == use.key for _, key in used)


def usable(game: Imperium, seat: Seat, among: Repertoire, trigger: Trigger, used: Used) -> dict[str, Use]:
    """By option."""
    found = {}
    for ability in among.notes if game.players[seat].foreign_notes else ():
        for owner in owners_in_hand(game, seat, ability.source):
            use = Use(ability.name, seat, trigger, owner=owner)
            if not _note_was_used(use, used) and applies(game, ability, use):
                found[f"{ability.option}:{owner}"] = use
    held: list[Ability] = []
    if among.hand and (cards := game.secrets[seat].action_cards):
        held += [it for it in among.hand if it.source in cards]
    if among.secrets:
        held += [it for it in among.secrets if holds(game, seat, it)]
    if among.table and (sources := held_among(game, seat, among.needs)):
        held += [it for it in among.table if it.needs in sources]
    for ability in held:
        if (seat, ability.name) not in used and applies(
            game, ability, use := Use(ability.name, seat, trigger)
        ):
            found[ability.option] = use
    return found


def might_react(game: Imperium, seat: Seat, among: Repertoire, trigger: Trigger, used: Used) -> bool:
    """With something hidden, as far as everyone can tell."""
    secrets = game.secrets[seat]
    cards, objectives = (
        among.hand if secrets.action_cards else (),
        among.secrets if secrets.objectives else (),
    )
    for ability in cards + objectives:
        source = ability.source
        if (
            (not all_discarded(game, source) if ability.zone == "hand" else _might_be_unscored(game, source))
            and (seat, ability.name) not in used
            and applies(game, ability, Use(ability.name, seat, trigger))
        ):
            return True
    for ability in among.notes if game.players[seat].foreign_notes else ():
        for owner in possible_owners(game, seat, ability.source):
            use = Use(ability.name, seat, trigger, owner=owner)
            if not _note_was_used(use, used) and applies(game, ability, use):
                return True
    return False


def reactions(game: Imperium, trigger: Trigger, used: Used) -> dict[Seat, dict[str, Use]]:
    """For each seat that must be asked in a window, what it can use there, which may be nothing."""
    found = {}
    windows, errata, whose = trigger.windows, game.options.errata, trigger.seat
    for_self = repertoire(windows, errata, True)
    for_others = repertoire(windows, errata, None if whose is None else False)
    everyone = for_others is not None or game.combat is not None
    for seat in range(len(game.players)) if everyone else () if whose is None else (whose,):
        player = game.players[seat]
        among = for_self if seat == whose else for_others
        if game.combat and (enemy := opponent(game, seat)) is not None:
            among = repertoire(
                windows, errata, None if whose is None else seat == whose, True, enemy == whose
            )
        if among is None or player.eliminated:
            continue
        hidden = among.hand or among.secrets or (among.notes and player.foreign_notes)
        if not hidden and not (among.table and held_among(game, seat, among.needs)):
            continue
        if (uses := usable(game, seat, among, trigger, used)) or might_react(
            game, seat, among, trigger, used
        ):
            found[seat] = uses
    return found
