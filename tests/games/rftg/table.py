"""Prepared positions. From there on, a test makes the moves that a player makes."""

from dataclasses import dataclass

import starhall
from starhall.games.rftg import RULES
from starhall.games.rftg.components.cards import catalogue
from starhall.games.rftg.rounds import begin_round
from starhall.games.rftg.state import RaceOptions
from starhall.kernel import saving
from starhall.kernel.chance import Chance
from starhall.kernel.machine import Machine
from starhall.kernel.steps import Lane

CARDS = catalogue(1).cards
START_WORLDS = [card.id for card in CARDS.values() if card.start_world is not None]
RULINGS_CITED = set()


def ruling(*numbers):
    """Cites rulings by their numbers in the rules guide: see docs/guide.md."""
    RULINGS_CITED.update(numbers)
    return lambda test: test


@dataclass
class Seat:
    tableau: tuple
    hand: tuple
    money: int
    goods: tuple
    chips: int
    plays: tuple


def seat(*tableau, hand=(), money=0, goods=(), chips=0, plays=()):
    """The tableau starts with a start world. `money` is further cards in the hand, all too dear to place."""
    return Seat(
        tableau, tuple(hand), money, tuple(goods), chips, (plays,) if isinstance(plays, str) else plays
    )


def race(*seats, deck=None, discard=None, rival_plays=None, **options):
    """A game in which the seats have laid their action cards. A lone seat gets a rival who does little.

    `deck` names the whole deck, and the other cards are discarded. With `discard`, the last seat holds them.
    """
    idle = len(seats) == 1
    if idle:
        used = {*seats[0].tableau, *seats[0].hand, *(deck or ()), *(discard or ())}
        home = next(world for world in ("new_sparta", *START_WORLDS) if world not in used)
        seats = (*seats, seat(home, plays=rival_plays or seats[0].plays))
    state, _ = RULES.set_up(len(seats), RaceOptions(**options))
    box = state.deck
    named = [card for it in seats for card in (*it.tableau, *it.hand)]
    for card in (*named, *(deck or ()), *(discard or ())):
        box.remove(card)
    box.sort(key=lambda card: CARDS[card].number)
    for player, it in zip(state.players, seats, strict=True):
        player.tableau = it.tableau
        player.hand = sorted([*it.hand, *(box.pop() for _ in range(it.money))])
        player.goods = {world: box.pop(0) for world in it.goods}
        player.chips = it.chips
        state.pool -= it.chips
    box.sort()
    if discard is not None:
        state.players[-1].hand = sorted(state.players[-1].hand + box)
        state.deck, state.spent_goods = sorted(deck), sorted(discard)
    elif deck is not None:
        state.deck, state.spent_goods = sorted(deck), box
    machine = Machine(RULES, state, Chance.from_seed(0, b"test"), Lane([begin_round(1)]))
    table = Table(starhall.load(saving.encode(machine)), len(seats), idle)
    table.lay_actions(*(it.plays for it in seats))
    return table


class Table:
    """Seat 0 is `me`."""

    def __init__(self, game, players, idle):
        self.game = game
        self.seats = [Chair(self, number) for number in range(players)]
        self.me, self.rival = self.seats[:2]
        self.idle = idle
        self.events = []

    @property
    def view(self):
        return self.game.view(None)

    def lay_actions(self, *plays):
        for chair, actions in zip(self.seats, plays, strict=True):
            for action in (actions,) if isinstance(actions, str) else actions:
                chair.chooses(f"action:{action}")

    def apply(self, number, option):
        self.events += self.game.apply(number, option)
        while self.idle and (prompt := self.rival.prompt) and prompt.kind != "action":
            self.events += self.game.apply(1, prompt.options[-1])

    def told(self, key):
        return [event.args for event in self.events if event.key == key]

    @property
    def phases(self):
        return [args["phase"] for args in self.told("phase")]


class Chair:
    def __init__(self, table, number):
        self.table, self.number = table, number

    def __getattr__(self, name):
        return getattr(self.table.view.players[self.number], name)

    @property
    def own(self):
        return self.table.game.view(self.number).me

    @property
    def prompt(self):
        return next((prompt for prompt in self.table.game.prompts() if prompt.seat == self.number), None)

    @property
    def asked(self):
        return self.prompt and self.prompt.kind

    @property
    def options(self):
        return set(self.prompt.options)

    @property
    def stocked(self):
        return {good.world for good in self.goods}

    def chooses(self, *options):
        for option in options:
            self.table.apply(self.number, option)

    def picks_any(self, kind):
        """Answers all the pieces of one question, and returns how many there were."""
        pieces = 0
        while self.asked == kind:
            self.chooses(self.prompt.options[0])
            pieces += 1
        return pieces

    def places(self, card, using=None):
        """Returns the number of cards paid."""
        self.chooses(f"place:{card}")
        if using is not None:
            self.chooses(f"use:{using}")
        self.picks_any("pay")
        assert card in self.tableau
        return sum(args["count"] for args in self.table.told("placed") if args["card"] == card)
