"""Setting up."""

from starhall.games.ti4.components.box import (
    ACTION_DECK,
    AGENDAS,
    CENTRE,
    FACTIONS,
    PLANETS,
    PRESETS,
    SECRET_DECK,
    SHIPS,
    SYSTEMS,
)
from starhall.games.ti4.components.records import PlanetId
from starhall.games.ti4.economy import gain_trade_goods
from starhall.games.ti4.hands import draw_secrets
from starhall.games.ti4.objectives import reveal_dealt_objective
from starhall.games.ti4.rounds import begin_round
from starhall.games.ti4.state import Imperium, ImperiumOptions, Player, Secrets, plus, step
from starhall.games.ti4.units import add, count
from starhall.kernel.errors import SetupError, quoted
from starhall.kernel.flow import Flow
from starhall.kernel.records import Message, Seat, message
from starhall.kernel.steps import Steps, together

STARTING_POOLS = {"tactic": 3, "fleet": 3, "strategy": 2}
SUGGESTED = "suggested"


def available_factions(options: ImperiumOptions) -> list[str]:
    return [it.id for it in FACTIONS.values() if it.first_game or not options.first_game]


def _mistakes(players: int, options: ImperiumOptions) -> list[Message]:
    if options.factions is None:
        return []
    known, mistakes = available_factions(options), []
    if len(options.factions) != players:
        mistakes.append(message("ti4-setup-faction-count", given=len(options.factions), players=players))
    for faction in dict.fromkeys(options.factions):
        if faction not in known:
            mistakes.append(
                message("ti4-setup-unknown-faction", faction=quoted(faction), known=", ".join(known))
            )
        elif options.factions.count(faction) > 1:
            mistakes.append(message("ti4-setup-faction-twice", faction=faction))
    return mistakes


def set_up(players: int, options: ImperiumOptions) -> tuple[Imperium, Steps]:
    if mistakes := _mistakes(players, options):
        raise SetupError(*mistakes)
    game = Imperium(
        options,
        [Player(pools=STARTING_POOLS.copy()) for _ in range(players)],
        [Secrets() for _ in range(players)],
        list(ACTION_DECK),
        list(SECRET_DECK),
        [(agenda, None) for agenda in AGENDAS],
    )
    drawn = 1 if options.first_game else 2  # SET-8
    return game, [
        take_seats(),
        together({seat: deploy(seat) for seat in range(players)}),
        *(draw_secrets(seat, drawn, 1) for seat in range(players)),
        reveal_first_objectives(),
        begin_round(),
    ]


@step
def take_seats(game: Imperium, flow: Flow) -> Steps:
    """SET-1. The seats go clockwise round the galaxy."""
    game.speaker = flow.chance.below(len(game.players))
    left = available_factions(game.options)
    factions = game.options.factions or [flow.chance.take(left) for _ in game.players]
    preset = PRESETS[len(game.players)]
    homes = iter(FACTIONS[faction].home_system for faction in factions)
    game.galaxy = (
        CENTRE,
        *(next(homes) if it == "0" else None if it == "-1" else it for it in preset.tiles.split()),
    )
    flow.chance.shuffle(game.agenda_deck)
    for seat, (player, name) in enumerate(zip(game.players, factions, strict=True)):
        faction = FACTIONS[name]
        player.faction, player.technologies = name, plus(faction.starting_technologies)
        player.planets = plus(SYSTEMS[faction.home_system].planets)
        for unit, number in faction.starting_units.items():
            if unit in SHIPS:
                add(player, faction.home_system, unit, number)
        flow.tell("seated", seat=seat, faction=name)
    flow.tell("speaker", seat=game.speaker)
    for seat, goods in enumerate(preset.trade_goods):
        gain_trade_goods(game, flow, seat, goods)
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
        it for it, n in FACTIONS[player.faction].starting_units.items() if it not in SHIPS for _ in range(n)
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
