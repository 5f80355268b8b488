"""Which abilities fire in a game. It is played again for this, so that no side check or bot's sample counts.

An ability with a window fires when its effect is resolved. A passive one fires when it changes a value that
the rules ask for. Some are asked about merely to list options, so these count only when an event shows them.
"""

from contextlib import ExitStack
from itertools import pairwise
from unittest.mock import patch

from starhall.games.ti4 import RULES, modifiers
from starhall.games.ti4.ability import ABILITIES
from starhall.games.ti4.components.box import FACTIONS, OBJECTIVES, SYSTEMS
from starhall.games.ti4.galaxy import common_links, home_system, neighbours
from starhall.games.ti4.hands import HAND_LIMIT, hand
from starhall.games.ti4.sheet import has, sheet
from starhall.games.ti4.timing import take_effect
from starhall.kernel.machine import Machine

FACTION_ABILITIES = [ability.id for faction in FACTIONS.values() for ability in faction.abilities]


def _outruns_its_engines(game, seat, path, ships, **_):
    player = game.players[seat]
    moves = len(path) - 1 - sum(SYSTEMS[it].anomaly == "gravity_rift" for it in path[:-1])
    other_help = has(game, seat, "gravity_drive") + has(game, seat, "flank_speed")
    return any(moves > max(1, sheet(player).units[it].move) + other_help for it in ships)


def _has_lost_home(game, seat):
    player = game.players[seat]
    return not set(SYSTEMS[home_system(player)].planets) <= set(player.planets)


WITNESSES = {
    # The event, and a test of the game and of the event's arguments.
    "arbiters": ("traded", lambda game, gives, asks, **_: gives["cards"] or asks["cards"]),
    "guild_ships": (
        "traded",
        lambda game, seat, other, **_: game.phase == "action" and other not in neighbours(game, seat),
    ),
    "creuss_gate": ("moved", lambda game, path, **_: {"17", "51"} <= set(path)),
    "quantum_entanglement": (
        "moved",
        lambda game, path, **_: any(
            b not in common_links(game)[a] and SYSTEMS[a].wormhole and SYSTEMS[b].wormhole
            for a, b in pairwise(path)
        ),
    ),
    "slipstream": ("moved", _outruns_its_engines),
    "gashlai_physiology": (
        "moved",
        lambda game, path, **_: any(SYSTEMS[it].anomaly == "supernova" for it in path[1:-1]),
    ),
    "nomadic": (
        "scored",
        lambda game, seat, objective, **_: (
            OBJECTIVES[objective].deck != "secret" and _has_lost_home(game, seat)
        ),
    ),
    "crafty": ("turn", lambda game, seat: len(hand(game, seat)) > HAND_LIMIT),
    "propagation": ("forwent_research", lambda game, **_: True),
    "blood_ties": ("lifted_custodians", lambda game, **_: True),
    "brilliant": ("followed", lambda game, card, **_: card == "technology"),
    "masters_of_trade": ("followed", lambda game, card, named, **_: card == "trade" and not named),
}


class WatchedMachine(Machine):
    __slots__ = ("fired",)

    def _call(self, step, flow):
        told = len(flow.reports)
        following = super()._call(step, flow)
        if step.kind is take_effect:
            self.fired.add(ABILITIES[step.args[0].ability].source)
        self.witness(flow.reports[told:])
        return following

    def witness(self, reports):
        for report in reports:
            for ability, (key, test) in WITNESSES.items():
                if key == report.key:
                    parties = [report.public["seat"], *([report.public["other"]] if key == "traded" else [])]
                    if any(has(self.state, it, ability) for it in parties) and test(
                        self.state, **report.public
                    ):
                        self.fired.add(ability)

    def _take_aside(self, flow, seat, option):
        super()._take_aside(flow, seat, option)
        self.witness(flow.reports)


def _watching(source, change, fired):
    def watched(game, seat, value, *args, **kwargs):
        changed = change(game, seat, value, *args, **kwargs)
        if changed != value and source not in WITNESSES:
            fired.add(source)
        return changed

    return watched


def fired_in(players, seed, options, script):
    """The sources that fired, among abilities, technologies, units, cards and laws."""
    start, _ = Machine.start(RULES, players, seed, options)
    machine = WatchedMachine(RULES, start.state, start.chance, start.main)
    machine.fired = set()
    with ExitStack() as stack:
        for it in vars(modifiers).values():
            if isinstance(it, modifiers.Modifier):
                changes = [
                    (name, of, _watching(name, change, machine.fired)) for name, of, change in it._changes
                ]
                stack.enter_context(patch.object(it, "_changes", changes))
        for seat, _, option in script:
            machine.apply(seat, option)
    return machine.fired
