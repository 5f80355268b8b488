"""Transgalactica's self-play for the trainer. Games are dear, so each round gives them new targets."""

from random import Random

import numpy as np

from starhall.bots.learning import Course, Lessons, trace_back
from starhall.bots.network import GUESSES, MARGIN, WIN, Network
from starhall.bots.transgalactica.hard.features import FEATURES, INPUTS, inputs
from starhall.bots.transgalactica.hard.forecast import POINTS, Forecast, corrections
from starhall.bots.transgalactica.hard.plans import QUICK, Planner
from starhall.bots.transgalactica.hard.policy import carry_out, ranked
from starhall.games.transgalactica import RULES
from starhall.games.transgalactica.cards import marking_options
from starhall.games.transgalactica.components.effects import ITEMS, TRACKS
from starhall.games.transgalactica.state import Galaxy, Player
from starhall.games.transgalactica.tracks import step_obstacle
from starhall.kernel.machine import Machine

SETTINGS = ((3, 2), (2, 3), (3, 2), (4, 2), (3, 2), (2, 3), (3, 2), (5, 2), (3, 3), (4, 2))
"""Players and captains. Games go round these."""
TRACE = 0.8
NOISE = 0.6
"""In VP, on each plan's forecast."""
UPSETS = 0.06
"""How often a turn begins with a random change, which tells what a thing is worth from what comes with it."""
_FEWEST_STUDIED = 50_000
"""The first rounds' few positions are gone over several times."""

_PLAYED, _FORESEEN, _FINAL = range(3)
"""A position that was played on from, one that was left for a trial, and a final score."""
_Row = tuple[bytes, float, int]


def self_play(network: Network, seed: int, games: int) -> Lessons:
    """Each seat's positions in order. In place of targets, each has its first guess and its sort."""
    random = Random(seed)
    rows = [
        it for at in range(games) for it in _game(network, *SETTINGS[(seed + at) % len(SETTINGS)], random)
    ]
    features = np.frombuffer(b"".join(it[0] for it in rows), np.float32).reshape(-1, FEATURES)
    return Lessons(features.astype(np.float16), np.array([it[1:] for it in rows], np.float32))


def _game(network: Network, players: int, captains: int, random: Random) -> list[_Row]:
    machine, _ = Machine.start(RULES, players, random.getrandbits(62), {"captains": captains})
    machine.telling = False
    game, diaries = machine.state, [list[_Row]() for _ in range(players)]

    def note(seat: int, forecast: Forecast, sort: int) -> None:
        diaries[seat].append((forecast.features, forecast.guess, sort))

    while not machine.over:
        prompt = machine.prompts()[0]
        seat = prompt.seat
        if prompt.kind == "draft":
            machine.apply(seat, random.choice(prompt.options))
            continue
        planner = Planner(network, machine, seat, QUICK)
        if prompt.kind == "turn" and random.random() < UPSETS:
            note(seat, planner.standing().forecast, _FORESEEN)
            _upset(game, game.players[seat], random)
            note(seat, Planner(network, machine, seat, QUICK).standing().forecast, _PLAYED)
            machine.resume()
            continue
        plans = ranked(planner, game, prompt)
        plan = max(plans, key=lambda it: it.forecast.score + random.gauss(0, NOISE))
        if game.stage != "draft":
            if plan is not plans[0]:
                note(seat, plans[0].forecast, _FORESEEN)
            if not diaries[seat] or diaries[seat][-1] != (*plan.forecast[:0:-1], _PLAYED):
                note(seat, plan.forecast, _PLAYED)
        carry_out(machine, prompt, plan)
    scores = RULES.result(game).scores
    return [
        it
        for seat, diary in enumerate(diaries)
        for it in (*diary, (bytes(4 * FEATURES), scores[seat], _FINAL))
    ]


def _upset(game: Galaxy, player: Player, random: Random) -> None:
    match random.randrange(8):
        case 0 | 1 | 2:
            for item in ITEMS:
                setattr(player, item, max(0, getattr(player, item) + random.randint(-2, 2)))
        case 3 | 4 | 5:
            track = random.choice(TRACKS)
            step = random.choice((-1, 1, 1))
            if player.levels[track] + step >= 0 and not step_obstacle(game, player, track):
                player.levels[track] += step
        case 6 if cards := marking_options(game, player, 2):
            player.technologies += (random.choice(cards).partition(":")[2],)
            player.markers -= random.randrange(2)
        case 7 if player.pods:
            player.pods, player.crew = player.pods - 1, player.crew + 1
            player.ready_crew += random.randrange(2)


def review(network: Network, lessons: Lessons) -> Lessons:
    """TD(λ) targets by the network as it now is. A trial, or an upset, cuts the trace."""
    features, (guesses, sorts) = lessons.inputs.astype(np.float32), lessons.targets.T
    parts = np.array_split(features, 1 + len(features) // 2048)
    scores = guesses + (sorts != _FINAL) * np.concatenate([corrections(network, it) for it in parts])
    played, column = sorts == _PLAYED, scores.astype(float)[:, None]
    targets = column[played]
    trace_back(targets, (~played).cumsum()[played], column[~played], TRACE)
    wanted = np.empty((played.sum(), GUESSES), np.float32)
    wanted[:, MARGIN] = (targets[:, 0] - guesses[played]) / POINTS
    # One seat's features cannot tell who wins. This output echoes the other, for the trainer's error.
    wanted[:, WIN] = 0.5 + 0.5 * np.tanh(wanted[:, MARGIN] / 2)
    times = max(1, _FEWEST_STUDIED // len(wanted))
    return Lessons(np.tile(inputs(features[played]), (times, 1)), np.tile(wanted, (times, 1)))


COURSE = Course(
    INPUTS, (64, 32), 0, self_play, games_a_job=10, rounds_kept=45, rate=2e-3, decay=1.5, review=review
)
