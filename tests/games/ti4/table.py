"""Prepared positions. From there on, a test makes the moves that a player makes.

    t = imperium(seat("sol", units={"1": "carrier", "jord": "2 infantry"}), seat("hacan"))
    t.sol.does("activate:32", "move:carrier:1", "load:infantry:jord", "done", "land:infantry:xxehan", "done")
    assert t.sol.at("xxehan") == {"infantry": 1}

The galaxy is the six-player preset, with seat 0's home at the top and the others clockwise:

                     H0
               43          32
         21          35          50
    H5         40          23          H1
         30          22          36
    28         45          44          31
         26          18          39
    49         24          19          47
         27          42          38
    H4         46          25          H2
         20          33          37
               34          29
                     H3

A home that nobody has is left empty. `tiles={"32": "41"}` lays another tile in a tile's place.
"""

from dataclasses import dataclass, field

import starhall
from starhall.games.ti4 import RULES
from starhall.games.ti4.action_phase import next_turn
from starhall.games.ti4.agenda_phase import agenda_phase
from starhall.games.ti4.components.box import CENTRE, FACTIONS, PLANETS, PRESETS, SYSTEMS
from starhall.games.ti4.notes import notes_of, owner_of
from starhall.games.ti4.rounds import begin_round, end_round, hold_strategy_cards
from starhall.games.ti4.state import HeldNote, ImperiumOptions, Points, minus, plus
from starhall.games.ti4.status_phase import status_phase
from starhall.kernel import saving
from starhall.kernel.chance import Chance
from starhall.kernel.records import events_for
from starhall.kernel.steps import Lane
from tests.suite.guard import GuardedMachine

COVERED = set()
RULINGS_CITED = set()


def covers(*components):
    """Says that a test makes these components act, and asserts the effect."""
    COVERED.update(components)
    return lambda test: test


def ruling(*ids):
    """Cites rulings, such as MOV-3."""
    RULINGS_CITED.update(ids)
    return lambda test: test


@dataclass
class seat:
    """A player holds their home planets and each planet that they have units on. They own no technology."""

    faction: str
    units: dict = field(default_factory=dict)
    """By area, such as {"18": "2 cruiser, damaged_dreadnought"}."""
    planets: tuple = ()
    lost: tuple = ()
    """Home planets that the player does not hold."""
    exhausted: tuple = ()
    technologies: tuple = ()
    hand: tuple = ()
    secrets: tuple = ()
    scored: tuple = ()
    strategy: tuple = ()
    """By default a card that keeps the seats in order, exhausted so that the player can pass."""
    pools: tuple = (3, 3, 2)
    tokens: tuple = ()
    trade_goods: int = 0
    commodities: int = 0
    points: int = 0
    passed: bool = False
    notes: tuple = ()
    """Other players' notes in hand, such as "ceasefire:1"."""
    notes_in_play: tuple = ()


def force(text):
    parts = [part.split() for part in text.split(",") if part.strip()]
    return {part[-1]: int(part[0]) if len(part) > 1 else 1 for part in parts}


class LoadedDice(Chance, dict=True):
    def roll(self, sides):
        assert self.results, "a die was rolled that the test did not expect"
        self.counter += 1
        return self.results.pop(0)


def imperium(
    *seats,
    phase="action",
    active=0,
    speaker=0,
    tiles=None,
    custodians=None,
    objectives=(),
    objectives_dealt=2,
    laws=None,
    agendas=(),
    action_deck=None,
    strategy_goods=None,
    **options,
):
    """A game at the start of a phase, or in the action phase at `active`'s turn. Idle seats make up three.

    `agendas` are the top of that deck. `action_deck` is the whole of it, and the other cards are discarded.
    """
    idle = [it for it in ("hacan", "xxcha", "letnev", "sol") if it not in {seat.faction for seat in seats}]
    seats = (*seats, *map(seat, idle[: max(0, 3 - len(seats))]))
    game, _ = RULES.set_up(len(seats), ImperiumOptions(**options))
    factions = [FACTIONS[it.faction] for it in seats]
    homes = iter([it.gate or it.home_system for it in factions])
    laid = [next(homes, None) if it == "0" else (tiles or {}).get(it, it) for it in PRESETS[6].tiles.split()]
    game.galaxy = (CENTRE, *laid, *(it.home_system for it in factions if it.gate))
    game.round, game.phase, game.speaker = int(phase != "strategy"), phase, speaker
    game.custodians = phase != "agenda" if custodians is None else custodians
    game.objectives, game.objectives_dealt = tuple(objectives), objectives_dealt
    game.laws, game.strategy_goods = dict(laws or {}), dict(strategy_goods or {})
    rest = [card for card, _ in game.agenda_deck if card not in (*agendas, *game.laws)]
    game.agenda_deck = [(card, None) for card in (*agendas, *rest)]
    spare = [it for it in RULES.catalogue(None).strategy_cards if all(it not in s.strategy for s in seats)]
    for number, it in enumerate(seats):
        _seat(game, number, it)
        if phase in ("action", "status"):
            hold_strategy_cards(game, number, it.strategy or [spare.pop(0)])
            if not it.strategy:
                game.players[number].exhausted = plus(it.exhausted, *game.players[number].strategy_cards)
    _deal_notes(game, seats)
    game.secret_deck = [it for it in game.secret_deck if it not in objectives]
    if action_deck is not None:
        game.action_discards, game.action_deck = minus(game.action_deck, *action_deck), sorted(action_deck)

    first = RULES.catalogue(None).strategy_cards.get(next(iter(game.players[active].strategy_cards), None))
    steps = {
        "strategy": [begin_round()],
        "action": [
            next_turn(first.initiative - 1 if first else 0),
            status_phase(),
            agenda_phase(),
            end_round(),
        ],
        "status": [status_phase(), agenda_phase(), end_round()],
        "agenda": [agenda_phase(), end_round()],
    }[phase]
    return Table(game, steps)


def _seat(game, number, it):
    player, secrets = game.players[number], game.secrets[number]
    player.faction, player.technologies = it.faction, plus(it.technologies)
    player.units = {area: force(text) for area, text in it.units.items()}
    held = {*SYSTEMS[FACTIONS[it.faction].home_system].planets, *it.planets, *(PLANETS.keys() & it.units)}
    player.planets, player.exhausted = plus(held - set(it.lost)), plus(it.exhausted)
    player.pools = dict(zip(("tactic", "fleet", "strategy"), it.pools, strict=True))
    player.tokens, player.scored, player.passed = plus(it.tokens), plus(it.scored), it.passed
    player.trade_goods, player.commodities = it.trade_goods, it.commodities
    player.points = (Points("imperial", it.points),) if it.points else ()
    secrets.action_cards, secrets.objectives = plus(it.hand), plus(it.secrets)
    game.action_deck = list(minus(game.action_deck, *it.hand))
    game.secret_deck = list(minus(game.secret_deck, *it.secrets, *it.scored))


def _deal_notes(game, seats):
    """Nobody else knows where a note is that has been given away."""
    away = {note for it in seats for note in (*it.notes, *it.notes_in_play)}
    for number, it in enumerate(seats):
        own = [HeldNote(note) for note in notes_of(game, number) if note not in away]
        held = [*own, *(HeldNote(note, (owner_of(note),)) for note in it.notes)]
        game.secrets[number].notes = tuple(sorted(held, key=lambda it: it.note))
        game.players[number].notes, game.players[number].foreign_notes = plus(it.notes_in_play), len(it.notes)


class Table:
    """Each seat is an attribute named for its faction. A seat that can only pass in a window passes."""

    def __init__(self, state, steps):
        self.state = state
        self.machine = GuardedMachine(RULES, state, LoadedDice(bytes(16)), Lane(steps[::-1]))
        self.machine.chance.results = []
        self.game = starhall.Game(self.machine)
        self.reports = self.machine.resume()
        self.seats = [Sitter(self, number) for number in range(len(state.players))]
        for sitter in self.seats:
            setattr(self, sitter.player.faction, sitter)
        self.passed_for = []
        """The prompts that were passed for a seat with nothing to play."""
        self._settle()

    def dice(self, *results):
        """The next dice. A roll that has none waiting fails the test."""
        self.machine.chance.results.extend(results)

    @property
    def dice_left(self):
        return len(self.machine.chance.results)

    @property
    def prompt(self):
        return self.machine.prompts()[0]

    def events(self, key, seen_by=None):
        return [event.args for event in events_for(seen_by, self.reports) if event.key == key]

    def apply(self, number, option):
        self.reports += self.machine.apply(number, option).reports
        self._settle()

    def _settle(self):
        while not self.machine.over and self.machine.main.in_window and self.prompt.options == ("pass",):
            self.passed_for.append(self.prompt)
            self.reports += self.machine.apply(self.prompt.seat, "pass").reports
        # Loading audits the state, and fails on a step whose arguments cannot be saved.
        assert saving.decode(saving.encode(self.machine), RULES).prompts() == self.machine.prompts()


class Sitter:
    def __init__(self, table, number):
        self.table, self.seat = table, number

    def does(self, *options):
        for option in options:
            self.table.apply(self.seat, option)

    @property
    def player(self):
        return self.table.state.players[self.seat]

    @property
    def prompt(self):
        return self.table.machine.prompt_of(self.seat)

    @property
    def options(self):
        return self.prompt.options if self.prompt else ()

    @property
    def asides(self):
        """Those of transactions."""
        return tuple(it for it in self.table.machine.asides(self.seat) if not it.startswith("show"))

    @property
    def view(self):
        return self.table.machine.view(self.seat)

    @property
    def hand(self):
        return self.table.state.secrets[self.seat].action_cards

    @property
    def notes(self):
        return [held.note for held in self.table.state.secrets[self.seat].notes]

    @property
    def secrets(self):
        return self.table.state.secrets[self.seat].objectives

    @property
    def points(self):
        return sum(it.points for it in self.player.points)

    def at(self, area):
        return self.player.units.get(area, {})
