"""Prepared positions. From there on, a test makes the moves that a player makes.

Unless a test asks for the game's own pack, the tracks and the outposts give no rewards, so that tuning the
stand-ins changes no test of the rules. In an option, `@planet` stands for that planet's node.
"""

import json
import re
from functools import cache

import starhall
from starhall.games.transgalactica import RULES
from starhall.games.transgalactica.components.box import open_box
from starhall.games.transgalactica.components.effects import ITEMS, TRACKS
from starhall.games.transgalactica.components.pack import FORMAT, copies
from starhall.games.transgalactica.rounds import begin_actions, clean_up
from starhall.games.transgalactica.state import CREW, GalaxyOptions, Site
from starhall.kernel.chance import Chance
from starhall.kernel.machine import Machine
from starhall.kernel.packs.reading import read_pack
from starhall.kernel.steps import Lane

BOX = open_box(None)
READINGS_CITED = set()
_SPARE_GOALS = ["cultural_missions", "commercial_missions", "war_missions", "pirates_or_war", "pirates"]


def reading(*numbers):
    """Cites readings by their numbers in the rules guide: see docs/guide.md."""
    READINGS_CITED.update(numbers)
    return lambda test: test


def own_pack():
    """A copy to edit."""
    return json.loads(read_pack(FORMAT, FORMAT.export()).text)


def find(pack, section, name):
    return next(it for it in pack[section] if it["id"] == name)


def bare_pack():
    pack = own_pack()
    for space in [
        *(it for track in pack["tracks"] for it in track["spaces"]),
        *pack["player_board"]["outposts"]["spaces"],
    ]:
        for key in ("reward", "income", "tokens"):
            space.pop(key, None)
    find(pack, "fleet_tokens", "fleet_any")["effects"] = [{"do": "gain", "ore": 1}]
    pack["player_board"]["crew"]["spaces"] = [{}] * 5
    return pack


@cache
def _bare_text():
    return read_pack(FORMAT, bare_pack()).text


def seat(*things, **holdings):
    """`things` are planets with its outposts, technologies, held missions and bonus tokens."""
    return things, holdings


def galaxy(*seats, players=3, pack="bare", planets=(), pirates=None, tokens=None, round=1, **board):
    """The action phase, with seat 0 first. Seats that are not given skip their follows.

    `planets`, then those of the seats, go on the nodes in order: for three players, b1 to b3 are beside the
    centre. `board` has `technologies`, `missions`, `decrees`, `stacks` and `mining_token`.
    """
    text = _bare_text() if pack == "bare" else pack and read_pack(FORMAT, pack).text
    game, _ = RULES.set_up(players, GalaxyOptions(pack=text))
    given = [*seats, *[seat(skipping=True)] * (players - len(seats))]
    game.round, game.order = round, tuple(range(players))
    _lay_planets(
        game, [*planets, *(it for things, _ in seats for it in things if it in BOX.planets)], tokens or {}
    )
    for number, (things, holdings) in enumerate(given):
        _fill_seat(game, number, things, dict(holdings))
    _lay_pirates(game, pirates or {})
    _lay_the_rest(game, **board)
    machine = Machine(RULES, game, Chance.from_seed(0, b"game"), Lane([clean_up(), begin_actions()]))
    machine.resume()
    return Table(starhall.Game(machine))


def playing(*things, **holdings):
    """Seat 0, with two rivals who do not follow."""
    keys = (
        "pack",
        "planets",
        "pirates",
        "tokens",
        "round",
        "technologies",
        "missions",
        "decrees",
        "stacks",
        "mining_token",
    )
    board = {it: holdings.pop(it) for it in keys if it in holdings}
    return galaxy(seat(*things, **holdings), **board).seats[0]


def _lay_planets(game, wanted, tokens):
    fillers = [it for it, planet in BOX.planets.items() if planet.type in ("action", "mining", "wild")]
    names = iter(dict.fromkeys([*wanted, *fillers]))
    for node in game.chart.routes:
        if node == game.chart.centre:
            game.sites[node] = Site("central_planet", tuple(range(len(game.players))))
        else:
            name = next(names)
            game.sites[node] = Site(name, (None,) * len(game.box.planets[name].slots), token=tokens.get(name))


def _node(game, planet):
    return next(node for node, site in game.sites.items() if site.planet == planet)


def _fill_seat(game, number, things, holdings):
    player = game.players[number]
    player.ability = holdings.pop("ability", "merchants")  # It does nothing after the set-up.
    player.outposts = (game.chart.centre, *(_node(game, it) for it in things if it in BOX.planets))
    for node in player.outposts[1:]:
        site = game.sites[node]
        at = site.outposts.index(None)
        game.sites[node] = Site(site.planet, (*site.outposts[:at], number, *site.outposts[at + 1 :]))
    player.segment = len(player.outposts)
    player.ships = (_node(game, holdings.pop("at", "central_planet")),) * (
        1 + (player.ability == "second_ship")
    )
    player.levels = {it: holdings.pop(it, 0) for it in TRACKS}
    player.technologies = tuple(it for it in things if it in BOX.technologies)
    player.missions = tuple(it for it in things if it in BOX.missions)
    player.tokens = tuple(it for it in things if it in BOX.tokens)
    assert len(things) == len(player.outposts[1:] + player.technologies + player.missions + player.tokens)
    player.markers += (player.levels["trade"] + 1) // 2 - len(player.technologies)
    player.fleet, player.credit = ("fleet_credit", "fleet_any", "fleet_vp"), 0
    if player.ability == "lieutenant":
        player.lieutenant = "ready"
    player.crew = player.ready_crew = holdings.pop("crew", int(player.lieutenant == "none"))
    wild = sum(BOX.planets[it].type == "wild" for it in things if it in BOX.planets)
    player.pods = CREW - player.crew - wild - (player.lieutenant != "none")
    player.pirates = tuple(holdings.pop("beaten", ()))
    for name, value in holdings.items():
        setattr(player, name, tuple(value) if isinstance(value, list) else value)


def _lay_pirates(game, wanted):
    """Those that the test does not need wait at the far end of the map."""
    placed = {_node(game, planet): pirate for planet, pirate in wanted.items()}
    taken = [*placed.values(), *(it for player in game.players for it in player.pirates)]
    spare = [it for it in reversed(BOX.pirates) if it not in taken][: len(game.players) + 1 - len(taken)]
    placed |= zip((it for it in reversed(game.sites) if it not in placed), spare, strict=False)
    for node, pirate in placed.items():
        site = game.sites[node]
        game.sites[node] = Site(site.planet, site.outposts, pirate, site.token)


def _without(supply, taken):
    rest = list(supply)
    for it in taken:
        rest.remove(it)
    return rest


def _lay_the_rest(game, technologies=(), missions=None, decrees=(), stacks=None, mining_token=None):
    box, players = game.box, game.players
    shown = dict.fromkeys([*technologies, *(it for player in players for it in player.technologies)])
    game.technologies = tuple(tuple(it for it in shown if box.technologies[it].level == n) for n in (1, 2, 3))
    deck = _without(
        sorted(box.missions), (it for player in players for it in player.missions + player.completed)
    )
    rows = [
        [it for it in (deck if missions is None else missions) if box.missions[it].level == n][:3]
        for n in (1, 2)
    ]
    game.missions, game.mission_deck = tuple(map(tuple, rows)), _without(deck, rows[0] + rows[1])
    game.decrees, game.mining_token = tuple(decrees), mining_token
    mined = [*(it for player in players for it in player.mining), *filter(None, [mining_token])]
    game.mining_stack = _without(copies(box.mining.values()), mined)
    game.stacks = {
        f"{track.id}:{it.level}": () for track in box.pack.tracks for it in track.spaces if it.tokens
    }
    game.stacks |= {key: tuple(stack) for key, stack in (stacks or {}).items()}
    out = [
        *(it for stack in game.stacks.values() for it in stack),
        *(it.token for it in game.sites.values() if it.token),
    ]
    out += [it for player in players for it in player.tokens + player.spent + player.reserve]
    game.boxed = tuple(_without(copies(box.tokens.values()), out))
    goals = [
        it
        for it in dict.fromkeys([*_SPARE_GOALS, *box.goals])
        if not any(it in player.goals for player in players)
    ]
    for player in players:
        player.goals += tuple(goals.pop(0) for _ in range(2 - len(player.goals)))


class Table:
    def __init__(self, game):
        self.game, self.events = game, []
        self.seats = [Player(self, number) for number in range(len(game.view(None).players))]
        self.check()

    def check(self):
        assert RULES.audit(self.game._machine.state) == []

    @property
    def view(self):
        return self.game.view(None)

    @property
    def asked(self):
        return [(it.seat, it.kind) for it in self.game.prompts()]

    def node(self, planet):
        return _node(self.game._machine.state, planet)

    def spell(self, option):
        return re.sub(r"@(\w+)", lambda it: self.node(it[1]), option)

    def told(self, key):
        return [it.args for it in self.events if it.key == key]

    def _idle(self):
        prompt = self.game.prompts()[0]
        self.seats[prompt.seat].does(
            next((it for it in ("pass", "done") if it in prompt.options), prompt.options[0])
        )

    def passes_to(self, number):
        """Everyone declines all, until this seat's turn."""
        while self.asked != [(number, "turn")]:
            self._idle()

    def ends_round(self):
        """Everyone declines all, up to the first question of the next round."""
        now = self.game.round
        while self.game.round == now and not self.game.over:
            self._idle()


class Player:
    def __init__(self, table, number):
        self.table, self.number = table, number
        self._start = self._figures()

    def __getattr__(self, name):
        return getattr(self.table.view.players[self.number], name)

    @property
    def prompt(self):
        return next((it for it in self.table.game.prompts() if it.seat == self.number), None)

    @property
    def options(self):
        return list(self.prompt.options) if self.prompt else []

    @property
    def me(self):
        return self.table.game.view(self.number).me

    def offered(self, verb):
        return [it.partition(":")[2] for it in self.options if it.startswith(f"{verb}:")]

    def can(self, option):
        return self.table.spell(option) in self.options

    def does(self, *options):
        for option in options:
            self.table.events += self.table.game.apply(self.number, self.table.spell(option))
            self.table.check()
        return self

    def _figures(self):
        player = self.table.game._machine.state.players[self.number]
        figures = {it: getattr(player, it) for it in (*ITEMS, "crew")} | player.levels
        lists = ("outposts", "technologies", "pirates")
        return figures | {"vp": sum(player.vp.values())} | {it: len(getattr(player, it)) for it in lists}

    def changes(self):
        """Since the start, or the last call."""
        before, self._start = self._start, self._figures()
        return {name: now - before[name] for name, now in self._start.items() if now != before[name]}

    def is_at(self, *planets):
        return list(self.ships) == [self.table.node(it) for it in planets]


def drafted(ability, players=3, wealth=("wealth_1", "wealth_4"), pack=None):
    """A real set-up, in which the seat that picks first takes this ability and these cards."""
    game = starhall.new_game("transgalactica", players, seed=3, pack=pack or _bare_text())
    state = game._machine.state
    others = [
        it for it in ("diplomats", "scavengers", "private_omni", "second_ship", "lieutenant") if it != ability
    ]
    plain = [
        ("wealth_2", "wealth_3"),
        ("wealth_5", "wealth_6"),
        ("wealth_7", "wealth_8"),
        ("wealth_9", "wealth_10"),
    ]
    state.ability_offer, state.wealth_offer = (
        (ability, *others[: players - 1]),
        (tuple(wealth), *plain[: players - 1]),
    )
    game._machine.resume()
    table = Table(game)
    me, mine = table.seats[game.prompts()[0].seat], f"wealth:{':'.join(wealth)}"
    me.does(f"ability:{ability}")
    while (prompt := game.prompts()[0]).kind == "draft":
        table.seats[prompt.seat].does(
            next(it for it in prompt.options if (it == mine) == (prompt.seat == me.number))
        )
    return me
