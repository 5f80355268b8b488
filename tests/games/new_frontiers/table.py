"""Prepared positions. From there on, a test makes the moves that a player makes."""

import json
from dataclasses import dataclass, field

import starhall
from starhall.games.new_frontiers import RULES
from starhall.games.new_frontiers.components.box import open_box
from starhall.games.new_frontiers.components.goals import GOALS
from starhall.games.new_frontiers.components.pack import FORMAT
from starhall.games.new_frontiers.rounds import begin_round
from starhall.games.new_frontiers.state import SMALL_STACK, FrontiersOptions, StackedGoal
from starhall.kernel import saving
from starhall.kernel.chance import Chance
from starhall.kernel.machine import Machine
from starhall.kernel.options import read_options
from starhall.kernel.packs.reading import read_pack
from starhall.kernel.steps import Lane

BOX = open_box(None)
TILES = BOX.tiles
OORT = "alien_oort_cloud_refinery"
READINGS_CITED = set()


def reading(*numbers):
    """Cites readings by their numbers in the rules guide: see docs/guide.md."""
    READINGS_CITED.update(numbers)
    return lambda test: test


def own_pack():
    """A copy to edit."""
    return json.loads(read_pack(FORMAT, FORMAT.export()).text)


def pack_with(**changes):
    """The game's own pack, with these fields of these tiles changed."""
    pack = own_pack()
    for section in ("home_colonies", "worlds", "developments"):
        for tile in pack[section]:
            tile.update(changes.pop(tile["id"], {}))
    assert not changes
    return pack


@dataclass
class Seat:
    tiles: tuple
    explored: list = field(default_factory=list)
    goods: list | dict = field(default_factory=list)
    credits: int = 0
    colonists: int = 0
    chips: int = 0
    stocked_goods: tuple = ()


def seat(*tiles, **holdings):
    """With no home colony among its tiles, a seat has lost it."""
    return Seat(tiles, **holdings)


def frontiers(*seats, goals=None, hidden=None, colonists=None, pool=None, bag=None, **options):
    """A round about to begin, in seat order. A lone seat gets two rivals who have nothing and do little.

    `goals` are face up. The last seat holds what `colonists`, `pool` and `bag` leave out of those supplies.
    """
    idle = len(seats) == 1
    seats = (*seats, seat(), seat()) if idle else seats
    chosen = read_options("", FrontiersOptions, {"goals": goals is not None, **options})
    state, _ = RULES.set_up(len(seats), chosen)
    box, named = state.box, [tile for it in seats for tile in it.tiles]
    wanted = [*named, *(it for it in seats for it in it.explored)]
    for sides in box.stacks.values():
        face = next((it for it in sides if it in wanted), sides[0])
        stock = 1 if box.tiles[face].size == "large" else SMALL_STACK[len(seats)]
        state.market[face] = stock - named.count(face)
    mats = [mat for mat, sides in box.mats.items() if not set(sides) & set(named)]
    for player, it in zip(state.players, seats, strict=True):
        _furnish(state, player, it, mats)
    last = state.players[-1]
    if colonists is not None:
        last.colonists, state.colonists = last.colonists + state.colonists - colonists, colonists
    if pool is not None:
        last.chips, state.pool = last.chips + state.pool - pool, pool
    if bag is not None:
        last.explored, state.bag = (*last.explored, *(it for it in state.bag if it not in bag)), sorted(bag)
    if goals is not None:
        state.goals, state.hidden_goal = tuple(goals), hidden
        state.goal_stack = tuple(StackedGoal(it) for it in GOALS if it not in (*goals, *(hidden or ())))
    state.track = list(range(len(seats))) * (2 if len(seats) == 2 else 1)
    machine = Machine(RULES, state, Chance.from_seed(0, b"test"), Lane([begin_round(1)]))
    return Table(starhall.load(saving.encode(machine)), idle)


def _furnish(state, player, it, mats):
    box = state.box
    tiles = [box.tiles[name] for name in it.tiles]
    player.home = next((tile.id for tile in tiles if tile.type == "home"), None) or box.mats[mats.pop()][0]
    player.mat = box.tiles[player.home].mat
    player.colonies = tuple(tile.id for tile in tiles if tile.kind)
    player.developments = tuple(tile.id for tile in tiles if not tile.kind)
    player.explored, player.stocked_goods = tuple(it.explored), it.stocked_goods
    player.goods = it.goods if isinstance(it.goods, dict) else {w: box.tiles[w].kind for w in it.goods}
    player.credits, player.colonists, player.chips = it.credits, it.colonists, it.chips
    state.bag = [world for world in state.bag if world not in (*it.tiles, *it.explored)]
    state.colonists -= it.colonists + sum(tile.colonists for tile in tiles)
    state.pool -= it.chips
    for good in (*player.goods.values(), *it.stocked_goods):
        state.supply[good] -= 1


class Table:
    """Seat 0 is `me`."""

    def __init__(self, game, idle=False):
        self.game, self.idle, self.events = game, idle, []
        self.seats = [Chair(self, number) for number in range(len(self.view.players))]
        self.me, self.rival = self.seats[:2]

    @property
    def view(self):
        return self.game.view(None)

    @property
    def asked(self):
        return [prompt.seat for prompt in self.game.prompts()]

    @property
    def track(self):
        return [disc.seat for disc in self.view.track]

    def apply(self, number, option):
        self.events += self.game.apply(number, option)
        while self.idle and (others := [it for it in self.game.prompts() if it.seat and it.kind != "action"]):
            self.events += self.game.apply(others[0].seat, others[0].options[-1])

    def select(self, *actions):
        """Each by whoever's turn it is."""
        for action in actions:
            [prompt] = self.game.prompts()
            self.apply(prompt.seat, f"action:{action}")
        return self

    def finish_round(self):
        """With Retreat or Envoys where they are free, and every other answer the last on offer."""
        number = self.game.round
        while not self.game.over and self.game.round == number:
            prompt = self.game.prompts()[0]
            quiet = ("action:retreat", "action:envoys", "action:develop")
            self.apply(prompt.seat, next((it for it in quiet if it in prompt.options), prompt.options[-1]))
        return self

    def told(self, key):
        return [event.args for event in self.events if event.key == key]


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
        return {good.world: good.kind for good in self.goods}

    def chooses(self, *options):
        for option in options:
            self.table.apply(self.number, option)
        return self


def playing(action, *tiles, **holdings):
    """The lone seat, which has just selected this action."""
    settings = {
        key: holdings.pop(key) for key in ("goals", "hidden", "pack", "bag", "pool") if key in holdings
    }
    return frontiers(seat(*tiles, **holdings), **settings).select(action).me
