"""Setting up."""

from functools import lru_cache

from starhall.games.ti4.building import build_galaxy
from starhall.games.ti4.components.box import (
    ACTION_DECK,
    AGENDAS,
    FACTIONS,
    PLANETS,
    PRESETS,
    SECRET_DECK,
    SHIPS,
    SYSTEMS,
)
from starhall.games.ti4.components.records import PlanetId
from starhall.games.ti4.hands import draw_secrets
from starhall.games.ti4.maps import Chart, empty_chart, read_map, starting_goods
from starhall.games.ti4.notes import deal_notes
from starhall.games.ti4.objectives import reveal_dealt_objective
from starhall.games.ti4.rounds import begin_round
from starhall.games.ti4.seats import speaker_order
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Imperium, ImperiumOptions, Player, Secrets, plus, step
from starhall.games.ti4.technology import gain_technology
from starhall.games.ti4.units import add, count
from starhall.kernel.errors import SetupError, quoted
from starhall.kernel.flow import Flow
from starhall.kernel.records import Message, Seat, message
from starhall.kernel.steps import Steps, together

STARTING_POOLS = {"tactic": 3, "fleet": 3, "strategy": 2}
SUGGESTED = "suggested"
RANDOM, CHOOSE = "random", "choose"


def available_factions(options: ImperiumOptions) -> list[str]:
    return [it.id for it in FACTIONS.values() if it.first_game or not options.first_game]


def _faction_mistakes(players: int, options: ImperiumOptions) -> list[Message]:
    if options.factions is None:
        return []
    known, mistakes = available_factions(options), []
    if len(options.factions) != players:
        mistakes.append(message("ti4-setup-faction-count", given=len(options.factions), players=players))
    for faction in dict.fromkeys(options.factions):
        if faction not in (*known, RANDOM, CHOOSE):
            choices = ", ".join((*known, RANDOM, CHOOSE))
            mistakes.append(message("ti4-setup-unknown-faction", faction=quoted(faction), known=choices))
        elif faction in known and options.factions.count(faction) > 1:
            mistakes.append(message("ti4-setup-faction-twice", faction=faction))
    return mistakes


@lru_cache(maxsize=64)
def chart_of(galaxy: str, players: int) -> Chart:
    """From the `map` option."""
    if galaxy == "build":
        return empty_chart(players)
    return read_map(PRESETS[players].tiles if galaxy == "preset" else galaxy, players)


def set_up(players: int, options: ImperiumOptions) -> tuple[Imperium, Steps]:
    mistakes = _faction_mistakes(players, options)
    try:
        chart = chart_of(options.map, players)
    except SetupError as error:
        raise SetupError(*mistakes, *error.causes) from None
    if mistakes:
        raise SetupError(*mistakes)
    game = Imperium(
        options,
        [Player(pools=STARTING_POOLS.copy()) for _ in range(players)],
        [Secrets() for _ in range(players)],
        list(ACTION_DECK),
        list(SECRET_DECK),
        [(agenda, None) for agenda in AGENDAS],
        galaxy=chart.tiles,
    )
    drawn = 1 if options.first_game else 2  # SET-8
    return game, [
        take_seats(),
        *([build_galaxy()] if options.map == "build" else []),
        *(choose_technology(seat) for seat in range(players)),
        together({seat: deploy(seat) for seat in range(players)}),
        *(draw_secrets(seat, drawn, 1) for seat in range(players)),
        reveal_first_objectives(),
        begin_round(),
    ]


@step
def take_seats(game: Imperium, flow: Flow) -> Steps:
    """SET-1. Those who choose their faction do so from the speaker, before the rest are dealt."""
    game.speaker = flow.chance.below(len(game.players))
    flow.tell("speaker", seat=game.speaker)
    flow.chance.shuffle(game.agenda_deck)
    known, chart = available_factions(game.options), chart_of(game.options.map, len(game.players))
    wishes = game.options.factions or [it if it in known else RANDOM for it in chart.factions]
    for seat, wish in enumerate(wishes):
        if wish in known:
            _seat(game, flow, seat, wish)
    return [
        *(choose_faction(seat) for seat in speaker_order(game) if wishes[seat] == CHOOSE),
        deal_factions(),
    ]


def _free_factions(game: Imperium) -> list[str]:
    taken = {player.faction for player in game.players}
    return [it for it in available_factions(game.options) if it not in taken]


@step
def choose_faction(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    answer = flow.ask_openly(seat, "faction", [f"faction:{it}" for it in _free_factions(game)])
    _seat(game, flow, seat, answer.removeprefix("faction:"))
    return []


@step
def deal_factions(game: Imperium, flow: Flow) -> Steps:
    for seat, player in enumerate(game.players):
        if not player.faction:
            _seat(game, flow, seat, flow.chance.choice(_free_factions(game)))
    return []


def _seat(game: Imperium, flow: Flow, seat: Seat, name: str) -> None:
    """The seats go clockwise round the galaxy. A home system behind a gate lies off the board (SET-10)."""
    player, faction = game.players[seat], FACTIONS[name]
    homes, galaxy = chart_of(game.options.map, len(game.players)).homes, list(game.galaxy)
    galaxy[homes[seat]] = faction.gate or faction.home_system
    game.galaxy = (*galaxy, faction.home_system) if faction.gate else tuple(galaxy)
    player.faction, player.technologies = name, plus(faction.starting_technologies)
    player.planets = plus(SYSTEMS[faction.home_system].planets)
    for unit, number in faction.starting_units.items():
        if _starts_in_space(player, unit):
            add(player, faction.home_system, unit, number)
    deal_notes(game, seat)
    flow.tell("seated", seat=seat, faction=name)
    if goods := starting_goods(homes)[seat]:
        player.trade_goods = goods
        flow.tell("gained_trade_goods", seat=seat, count=goods)


def _starts_in_space(player: Player, unit: str) -> bool:
    return unit in SHIPS or sheet(player).units[unit].floats


@step
def choose_technology(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    if choice := FACTIONS[game.players[seat].faction].starting_choice:
        about = {"price": 0, "ways": {it: [()] for it in choice}, "tokens": 0}
        answer = flow.ask(seat, "research", [f"research:{it}" for it in choice], **about)
        gain_technology(game, flow, seat, answer.removeprefix("research:"))
    return []


def suggested_planet(player: Player) -> PlanetId:
    """The booklet's advice: the one with the most resources."""
    return max(player.planets, key=lambda planet: PLANETS[planet].resources)


@step
def deploy(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    """Ground forces and structures go on any home planets. `suggested` puts all the rest on the best one."""
    player = game.players[seat]
    best = suggested_planet(player)
    units = [
        it
        for it, n in FACTIONS[player.faction].starting_units.items()
        if not _starts_in_space(player, it)
        for _ in range(n)
    ]
    planets: list[PlanetId] = []
    while len(player.planets) > 1 and len(planets) < len(units):
        options = [f"place:{units[len(planets)]}:{planet}" for planet in player.planets]
        about = {"units": tuple(units), "picked": tuple(planets), "suggested": best}
        if (answer := flow.ask(seat, "deploy", [SUGGESTED, *options], **about)) == SUGGESTED:
            break
        planets.append(answer.rpartition(":")[2])
    for number, unit in enumerate(units):
        add(player, planets[number] if number < len(planets) else best, unit)
    for planet in player.planets:
        if here := {unit: number for unit in dict.fromkeys(units) if (number := count(player, planet, unit))}:
            flow.tell("placed", seat=seat, area=planet, units=here)
    return []


@step
def reveal_first_objectives(game: Imperium, flow: Flow) -> Steps:
    for _ in range(2):
        reveal_dealt_objective(game, flow)
    return []
