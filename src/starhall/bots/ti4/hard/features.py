"""What the network sees: a row for each seat, with its own standing and a summary of its rivals'."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from starhall.bots.network import Array
from starhall.bots.ti4.hard.outlook import Forecaster, Means, Outlook
from starhall.bots.ti4.hard.survey import Reach, Survey, is_ready, pieces_of
from starhall.bots.ti4.notes import SUPPORT
from starhall.bots.ti4.planets import income
from starhall.bots.ti4.science import USUAL_WORTH, WORTHS
from starhall.games.ti4.components.box import (
    FACTIONS,
    MECATOL_REX,
    NON_FIGHTER_SHIPS,
    PLANETS,
    SHIPS,
    STRATEGY_CARDS,
    SYSTEM_OF,
    SYSTEMS,
    TECHNOLOGIES,
)
from starhall.games.ti4.components.records import PlanetId
from starhall.games.ti4.economy import budget
from starhall.games.ti4.galaxy import home_system
from starhall.games.ti4.objectives import holds_home, public_objectives
from starhall.games.ti4.seats import initiative_order, priority_order
from starhall.games.ti4.sheet import has, sheet_of
from starhall.games.ti4.state import Imperium, Player
from starhall.games.ti4.tactical.invasion import CUSTODIANS_PRICE
from starhall.games.ti4.victory import points
from starhall.kernel.records import Seat

INPUTS = 121 + len(FACTIONS)
LAST_ROUND = 9
"""No objective is left to reveal after it."""
_INCOMES = {it: income(it) for it in PLANETS}
_SHARES = (1.0, 0.6, 0.35)
"""Of a seat's best three targets, which may want the same ships."""


class Standing(NamedTuple):
    points: int
    expected: float
    """At the end of this round."""
    prospects: float
    """The points in sight for the next."""
    finish: float
    """The chance of reaching the target in this round."""
    plain: list[float]
    lasting: list[float]
    """What pays by the round. The network also gets these times the rounds that seem to be left."""
    strength: float


def _best_of(outlooks: list[Outlook]) -> tuple[float, float]:
    """The points to expect from the best objective that is met by the end of the round, and the second."""
    first = second = one = 0.0
    none = 1.0
    for it in sorted(outlooks, key=lambda it: -it.points):
        first, second = first + none * it.now * it.points, second + one * it.now * it.points
        none, one = none * (1 - it.now), one * (1 - it.now) + none * it.now
    return first, second


def _reaching(lacks: int, gains: list[tuple[int, float]]) -> float:
    """The chance that these points, each with its own chance, make up what is lacking."""
    if lacks > sum(size for size, _ in gains):
        return 0.0
    spread = {0: 1.0}
    for size, chance in gains:
        after: dict[int, float] = {}
        for total, share in spread.items():
            after[total] = after.get(total, 0.0) + share * (1 - chance)
            after[total + size] = after.get(total + size, 0.0) + share * chance
        spread = after
    return sum(share for total, share in spread.items() if total >= lacks)


def _targets(survey: Survey, reach: Reach, actions: float) -> tuple[float, float]:
    """The income within reach: unclaimed, and a rival's."""
    gains: tuple[dict[str, float], dict[str, float]] = {}, {}
    for planet, chance in reach.planets.items():
        side, system = gains[planet in survey.holders], SYSTEM_OF[planet]
        side[system] = side.get(system, 0.0) + chance * _INCOMES[planet]
    shares = [it * min(1.0, max(0.0, actions - place)) for place, it in enumerate(_SHARES)]
    free, held = (sum(map(float.__mul__, sorted(it.values(), reverse=True), shares)) for it in gains)
    return free, held


@lru_cache(maxsize=1024)
def _realm(planets: tuple[PlanetId, ...]) -> tuple[int, int, list[float]]:
    cards = [PLANETS[it] for it in planets]
    traits = Counter(it.trait for it in cards if it.trait)
    resources, influence = sum(it.resources for it in cards), sum(it.influence for it in cards)
    specialties = sum(it.specialty is not None for it in cards)
    counts = [len(cards) / 6, max(traits.values(), default=0) / 4, specialties / 3]
    return resources, influence, [resources / 10, influence / 10, *counts]


@lru_cache(maxsize=1024)
def _science(faction: str, technologies: tuple[str, ...]) -> list[float]:
    upgrades = sum(TECHNOLOGIES[it].unit is not None for it in technologies)
    pairs = sum(min(2, it) for it in sheet_of(faction, technologies).colors.values())
    worth = sum(WORTHS.get(it, USUAL_WORTH) for it in technologies)
    drive = "gravity_drive" in technologies
    return [worth / 20, min(3, upgrades) / 2, pairs / 4, drive / 2, FACTIONS[faction].commodities / 4]


def _forces(player: Player) -> tuple[list[float], int, int]:
    """With the most ships in one system, and the production that no token has locked."""
    pieces, units = pieces_of(player.faction, player.technologies), player.units
    lives = fire = 0.0
    troops = room = ships = largest = docks = cannons = idle = 0
    for area, here in units.items():
        large = 0
        for piece, number in here.items():
            if piece in SHIPS:
                it = pieces[piece]
                lives, fire = lives + number * it.lives, fire + number * it.fire
                room, large = room + number * it.capacity, large + number * (piece in NON_FIGHTER_SHIPS)
            elif piece == "infantry":
                troops += number
            elif piece == "pds":
                cannons += number
            else:
                docks += number
                if SYSTEM_OF[area] not in player.tokens:
                    idle += 2 + PLANETS[area].resources if area in PLANETS else 5
        ships, largest = ships + large, max(largest, large)
    sizes = (lives * fire) ** 0.5 / 6, ships / 6, (troops / 8) ** 0.7, (room / 12) ** 0.7
    return [*sizes, docks / 2, cannons / 4], largest, idle


def _race(survey: Survey) -> dict[Seat, float]:
    """Each seat's chance of lifting the custodians token in this round. Whoever moves sooner comes first."""
    game, chances, still_there = survey.game, dict[Seat, float](), 1.0
    for seat in priority_order(game) if game.custodians else ():
        if (reach := survey.now[seat].planets.get(MECATOL_REX)) and (
            budget(game, seat, "influence") >= CUSTODIANS_PRICE or has(game, seat, "blood_ties")
        ):
            chances[seat] = still_there * reach * (0.85 if game.phase == "action" else 0.6)
            still_there -= chances[seat]
    return chances


def _standing(
    survey: Survey,
    seat: Seat,
    danger: dict[PlanetId, float],
    menace: dict[PlanetId, float],
    race: dict[Seat, float],
) -> Standing:
    game, coming, actions = survey.game, survey.coming, survey.actions[seat]
    me, secrets = game.players[seat], game.secrets[seat]
    resources, influence, realm = _realm(me.planets)
    ready = [PLANETS[it] for it in me.planets if it not in me.exhausted or game.phase == "agenda"]
    means = Means(resources, influence, sum(it.resources for it in ready), sum(it.influence for it in ready))
    forecaster = Forecaster(survey, seat, means, danger)
    public = [forecaster.outlook(it) for it in public_objectives(game) if it not in me.scored]
    hidden = [forecaster.outlook(it) for it in secrets.objectives]

    homes = SYSTEMS[home_system(me)].planets
    safe = holds_home(game, seat)
    home_danger, home_menace = (max(it.get(planet, 0.0) for planet in homes) for it in (danger, menace))
    eligible = 1 - 0.25 * home_danger if safe else 0.6 * survey.now[seat].planets.get(homes[0], 0.0)
    imperial, seated = is_ready(me, "imperial"), MECATOL_REX in me.planets
    first, second = (eligible * it for it in _best_of(public))
    secret, spare_secret = _best_of(hidden)
    now, later = (it[seat].planets.get(MECATOL_REX, 0.0) for it in (survey.now, survey.later))
    if game.custodians:
        now = race.get(seat, 0.0)
        later *= influence + me.trade_goods >= CUSTODIANS_PRICE - 1 or has(game, seat, "blood_ties")
    throne = 1 - 0.4 * danger.get(MECATOL_REX, 0.0) if seated else 0.75 * now
    keeps = throne * (1 - 0.5 * menace.get(MECATOL_REX, 0.0))
    custodians = race.get(seat, 0.0)
    crowning = imperial * (0.95 if seated else throne)
    score = points(me)
    expected = score + first + imperial * second + secret + crowning + custodians
    in_sight = sum(it.points * max(it.later, 0.9 * it.now) for it in public)
    backlog = max(0.0, in_sight - 0.9 * (first + imperial * second))
    secret_backlog = max(0.0, sum(max(it.later, it.now) for it in hidden) - secret)
    best = sorted(public, key=lambda it: -it.points * it.now)[: 1 + imperial]
    gains = [(it.points, eligible * it.now) for it in best] + [(1, min(1.0, secret)), (1, crowning)]

    # What an objective will take is not there to spend.
    owed = Counter({it.test.what: it.test.n for it in best if it.met and it.test.kind == "spend"})
    goods = me.trade_goods - owed["trade_goods"]
    money = max(0.0, means.ready_resources + goods - owed["resources"] - 0.6 * owed["influence"])
    sway = max(0.0, means.ready_influence - owed["influence"] - 0.6 * owed["resources"])
    tokens = me.pools["tactic"] + me.pools["strategy"] - owed["tactic_or_strategy_tokens"]
    follows = min(me.pools["strategy"], max(0, tokens))
    forces, largest, idle = _forces(me)
    place = (seat - game.speaker) % len(game.players)
    next_first = is_ready(me, "politics") or (place == 0 and "politics" not in coming)
    supports = sum(it.startswith(SUPPORT) for it in me.notes)
    plain = [
        first,
        imperial * second,
        secret,
        spare_secret,
        crowning,
        custodians,
        max([it.points for it in public if it.met], default=0) * safe,
        any(it.met for it in hidden),
        not safe,
        home_danger,
        throne * next_first,
        keeps * min(backlog, 2) / 2,
        next_first * min(backlog, 2) / 2,
        place / len(game.players),
        min(actions, 4) / 4,
        me.passed,
        supports / 2,
        any(it.note == f"{SUPPORT}:{seat}" for it in secrets.notes) / 2,
        *(is_ready(me, it) / 2 for it in STRATEGY_CARDS),
    ]
    lasting = [
        min(backlog, 1.5),
        backlog / 2,
        secret_backlog,
        len(hidden) / 3,
        keeps,
        (1 - throne) * later,
        game.custodians * later * (1 - sum(race.values())),
        home_menace / 2,
        *realm,
        *_science(me.faction, me.technologies),
        *forces,
        (max(tokens, 0) / 4) ** 0.8,
        min(me.pools["fleet"], largest + 2, 6) / 4,
        (max(goods, 0) / 5) ** 0.8,
        me.commodities / 5,
        len(secrets.action_cards) / 6,
        min(money, 2 * idle) * min(actions, 1) / 10,
        sway * ("leadership" in coming) / 10,
        (is_ready(me, "technology") or ("technology" in coming and follows > 0 and money >= 4)) / 2,
        min(follows, len(coming.difference(me.strategy_cards))) / 3,
        is_ready(me, "leadership") / 2,
        *(it / 10 for it in _targets(survey, survey.now[seat], actions)),
        *(it / 10 for it in _targets(survey, survey.later[seat], 3)),
        *(sum(_INCOMES[it] * threat.get(it, 0.0) for it in me.planets) / 10 for threat in (danger, menace)),
    ]
    prospects = min(backlog, 2.0) + min(secret_backlog, 1.0) + 0.6 * keeps
    strength = realm[0] + realm[1] + forces[0] + forces[2]
    finish = _reaching(game.options.points - score, gains)
    return Standing(score, expected, prospects, finish, plain, lasting, strength)


def rows_of(game: Imperium) -> Array:
    """The galaxy must be laid. A sample's made-up secrets stand for the rivals' own."""
    survey, target, count = Survey(game), game.options.points, len(game.players)
    danger, menace = survey.dangers(survey.now), survey.dangers(survey.later)
    race = _race(survey)
    standings = [_standing(survey, seat, danger, menace, race) for seat in range(count)]
    # Objectives are scored in initiative order, so a seat wins only if all before it fall short.
    wins, going_on = [0.0] * count, 1.0
    for seat in initiative_order(game):
        wins[seat] = going_on * standings[seat].finish
        going_on -= wins[seat]
    foremost = max(it.expected + 0.3 * it.prospects for it in standings)
    left = min(LAST_ROUND, game.options.max_rounds) - game.round - (game.phase == "agenda")
    rounds = going_on * max(0, min(max(0.8, (target - foremost) / 2.1), left, 5)) / 3
    table = [1 / count, rounds, going_on, game.phase != "action"]
    rows = []
    for seat, own in enumerate(standings):
        rivals = standings[:seat] + standings[seat + 1 :]
        hope = own.expected + 0.6 * going_on * own.prospects
        hopes = [it.expected + 0.6 * going_on * it.prospects for it in rivals]
        lead, edge = hope - sum(hopes) / len(hopes), hope - max(hopes)
        rows.append(
            [
                *table,
                (own.points - sum(it.points for it in rivals) / len(rivals)) / 2,
                (own.expected - sum(it.expected for it in rivals) / len(rivals)) / 2,
                lead / 2,
                edge / 2,
                edge / (1.5 + 3 * rounds),
                min(target - own.points, 8) / 5,
                max(0.0, min(target - own.expected, 3)) / 3,
                wins[seat],
                1 - going_on - wins[seat],
                going_on * (own.strength - sum(it.strength for it in rivals) / len(rivals)) / 2,
                going_on * own.prospects * (target - own.expected <= 3) / 2,
                *[rounds * (it == game.players[seat].faction) for it in FACTIONS],
                *own.plain,
                *[it * going_on for it in own.lasting],
                *[it * rounds for it in own.lasting],
            ]
        )
    return np.array(rows, np.float32)
