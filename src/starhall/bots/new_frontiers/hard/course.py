"""Self-play for the trainer, in the model: all the games of a job move together."""

import numpy as np

from starhall.bots.learning import Course, Lessons, trace_back
from starhall.bots.network import GUESSES, MARGIN, WIN, Array, Network
from starhall.bots.new_frontiers.hard import columns as c
from starhall.bots.new_frontiers.hard.features import INPUTS
from starhall.bots.new_frontiers.hard.figures import Figures, figures_of
from starhall.bots.new_frontiers.hard.judge import POINTS_PER_MARGIN, Judge
from starhall.bots.new_frontiers.hard.model import Games, read, recount
from starhall.bots.new_frontiers.hard.playing import perform
from starhall.games.new_frontiers import RULES
from starhall.games.new_frontiers.components.box import open_box
from starhall.kernel.machine import Machine

SEATS = (2, 2, 3, 3, 3, 3, 4, 4, 5)
"""A job's games have one of these."""
WITH_GOALS, WITH_DEVELOPMENTS, WITH_WORLDS = 0.25, 0.25, 0.35
"""Shares of the games. Gifts at the start teach the network ways of playing that it would not try."""
MOST_WORLDS = 4
ACTIONS_TRIED = 3
TRACE = 0.82
"""λ, for each selection. A game has about forty."""
STRAGGLERS = 12
"""A job stops when under one game in this many is left, and takes the estimates for their results."""
HEAT, ACTION_HEAT, GUESS_HEAT = 0.03, 0.05, 0.12
MOST_ROUNDS = 24


def new_games(figures: Figures, seats: int, count: int, random: np.random.Generator) -> Games:
    states = []
    for _ in range(count):
        options = {"goals": bool(random.random() < WITH_GOALS)}
        machine, _ = Machine.start(RULES, seats, int(random.integers(2**62)), options)
        while (prompt := machine.prompts()[0]).kind != "action":
            machine.apply(prompt.seat, prompt.options[random.integers(len(prompt.options))])
        states.append(machine.state)
    games = read(states)
    games.tables[:, c.DEAL] = np.arange(count)
    _give_developments(figures, games, np.flatnonzero(random.random(count) < WITH_DEVELOPMENTS), random)
    _give_worlds(figures, games, np.flatnonzero(random.random(count) < WITH_WORLDS), random)
    recount(games)
    return games


def _give_developments(figures: Figures, games: Games, gifted: Array, random: np.random.Generator) -> None:
    for seat in range(games.seats):
        small = (games.stock(figures, gifted) > 0) & (figures.rows[figures.developments, c.SPACES] == 1)
        rows = games.empires[gifted, seat]
        figures.place(rows, figures.developments.start + (small * random.random(small.shape)).argmax(1))
        games.empires[gifted, seat] = rows


def _give_worlds(figures: Figures, games: Games, gifted: Array, random: np.random.Generator) -> None:
    for game in gifted:
        bag = random.permutation(figures.worlds.stop)
        for seat, row in enumerate(games.empires[game]):
            worlds = bag[seat :: games.seats][: random.integers(MOST_WORLDS) + 1]
            row[figures.explored][worlds], row[c.WAITING], row[c.COLONISTS] = 1, len(worlds), 1


def select(judge: Judge, games: Games, guesses: Array, random: np.random.Generator) -> tuple[Games, Array]:
    """Plays the best of the likeliest actions. Also returns each action's share of the choice."""
    likeliest = np.argsort(-guesses - random.gumbel(0, 1.5, guesses.shape))[:, :ACTIONS_TRIED]
    at, place = np.nonzero(np.take_along_axis(guesses, likeliest, 1) > -1e3)
    actions, tried = likeliest[at, place], games.some(at)
    perform(judge, tried, actions, random, HEAT)
    edges, trials = np.full(guesses.shape, -np.inf), np.zeros(guesses.shape, int)
    edges[at, actions], trials[at, actions] = (
        judge.verdict(tried).edges(games.selectors[at]),
        np.arange(len(at)),
    )
    chosen = (edges + random.gumbel(0, ACTION_HEAT, edges.shape)).argmax(1)
    after = tried.some(trials[np.arange(len(chosen)), chosen])
    # The selector must not get the very worlds or goals that tempted it.
    draws = (chosen == c.EXPLORE) | ((chosen == c.ALONE) & (games.tables[:, c.WITH_GOALS] > 0))
    if draws.any():
        again = games.some(draws)
        perform(judge, again, chosen[draws], random, HEAT)
        after.put(draws, again)
    weights = np.exp((edges - edges.max(1, keepdims=True)) / GUESS_HEAT)
    return after, weights / weights.sum(1, keepdims=True)


def self_play(network: Network, seed: int, count: int) -> Lessons:
    random, judge = np.random.default_rng(seed), Judge(figures_of(open_box(None)), network)
    seats = SEATS[seed % len(SEATS)]
    games, finals, diary = new_games(judge.figures, seats, count, random), np.zeros((count * seats, 2)), []
    while True:
        verdict, who = judge.verdict(games), games.everyone_in(games.tables[:, c.DEAL].astype(int))
        targets = np.zeros((len(who), GUESSES + c.ACTIONS), np.float32)
        targets[:, WIN], targets[:, MARGIN] = (
            verdict.chances.ravel(),
            verdict.leads.ravel() / POINTS_PER_MARGIN,
        )
        finals[who], going = targets[:, :GUESSES], ~games.over
        if going.sum() * STRAGGLERS < count:
            break
        games = games.some(going)
        games.tables[games.tables[:, c.ROUND] >= MOST_ROUNDS, c.ENDING] = 1
        selectors, kept = np.flatnonzero(going) * seats + games.selectors, going.repeat(seats)
        games, targets[selectors, GUESSES:] = select(judge, games, verdict.guesses[going], random)
        diary.append(
            (
                verdict.sight.inputs.T[kept].astype(np.float16),
                targets[kept],
                who[kept],
                (verdict.sight.lead + verdict.sight.promise)[kept],
            )
        )
    inputs, targets, who, leads = map(np.concatenate, zip(*diary, strict=True))
    trace_back(targets, who, finals, TRACE)
    targets[:, MARGIN] -= leads / POINTS_PER_MARGIN
    return Lessons(inputs, targets)


COURSE = Course(
    INPUTS,
    (72, 24),
    c.ACTIONS,
    self_play,
    games_a_job=120,
    jobs_a_round=1,
    rounds_kept=9,
    rate=1.5e-3,
    decay=0.2,
)
