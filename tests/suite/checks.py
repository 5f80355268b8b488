"""Plays a random game, and checks the kernel's promises at every prompt."""

from itertools import product
from random import Random

from msgspec.inspect import BoolType, LiteralType

from starhall import IllegalMove, SetupError
from starhall.kernel import saving
from starhall.kernel.machine import Machine
from starhall.kernel.options import option_fields
from tests.suite.guard import GuardedMachine, unguarded
from tests.suite.secrecy import check_secrecy, check_set_up

MOST_MOVES = 100_000
MOST_PIECES = 200


def every_setting(rules):
    """Each player count with each combination of flags and choices that the game accepts."""
    axes = {}
    for field in option_fields(rules.options_type):
        if isinstance(field.type, BoolType | LiteralType):
            axes[field.name] = getattr(field.type, "values", (False, True))
    settings = []
    for players, *values in product(rules.player_counts, *axes.values()):
        options = dict(zip(axes, values, strict=True))
        try:
            Machine.start(rules, players, 0, options)
        except SetupError:
            continue
        settings.append((players, options))
    return settings


def check_game(rules, players, options, seed):
    """Returns the finished machine."""
    check_set_up(rules, players, options)
    random = Random(seed)
    machine, _ = GuardedMachine.start(rules, players, seed, options)
    heard = ["", "pass", "no_such:option"]
    for _ in range(MOST_MOVES):
        faults = rules.audit(machine.state)
        assert not faults, faults
        plain = unguarded(machine)
        saved = saving.encode(plain)
        loaded = saving.decode(saved, rules)
        assert saving.encode(loaded) == saved, "a save changed by being loaded"
        assert loaded.prompts() == machine.prompts(), "a loaded game asks other questions"
        if machine.over:
            _check_result(machine, loaded)
            return machine

        moves = _check_options(plain)
        seat, option = _any_move(machine, random)
        _check_completion(plain, seat, moves[seat], random)
        _check_illegal(plain, random.randrange(players), random.choice(heard))
        _check_click_order(plain, random)
        check_secrecy(plain, moves, random.choice(heard), random)
        assert saving.encode(plain) == saved, "the game changed without a legal move"

        clone = machine.clone()
        reports = machine.apply(seat, option).reports
        assert saving.encode(clone) == saved, "a clone changed with its original"
        for twin in (plain, loaded):
            assert twin.apply(seat, option).reports == reports, "a copy told other events"
            assert saving.encode(twin) == saving.encode(machine), "a copy went another way"
        heard.append(option)
    raise AssertionError("the game does not end")


def _any_move(machine, random):
    if random.random() < 0.1:
        seat = random.randrange(len(machine.state.players))
        if asides := machine.asides(seat):
            return seat, random.choice(asides)
    prompt = random.choice(machine.prompts())
    return prompt.seat, random.choice(prompt.options)


def _check_options(machine):
    """Returns the options of each seat that has any."""
    prompts = machine.prompts()
    assert prompts, "the game is not over, yet nobody is asked"
    assert len({prompt.seat for prompt in prompts}) == len(prompts), "a seat has two prompts"
    moves = {}
    for seat in range(len(machine.state.players)):
        prompt = machine.prompt_of(seat)
        assert prompt is None or prompt.options, "a prompt has no options"
        options = [*(prompt.options if prompt else ()), *machine.asides(seat)]
        assert len(set(options)) == len(options), f"options are not distinct: {options}"
        if options:
            moves[seat] = options
    return moves


def _check_completion(machine, seat, options, random):
    """Each option leads on, through whatever else the same question asks, with no dead end."""
    for option in options:
        trial = machine.clone()
        trial.telling = False
        trial.apply(seat, option)
        for _ in range(MOST_PIECES):
            prompt = trial.prompt_of(seat)
            assert prompt is None or prompt.options, f"{option} is a dead end"
            if prompt is None or trial.play(seat, random.choice(prompt.options)).final:
                break
        else:
            raise AssertionError(f"the questions after {option} never end")


def _check_illegal(machine, seat, option):
    prompt = machine.prompt_of(seat)
    if option in machine.asides(seat) or (prompt and option in prompt.options):
        return
    prompts = machine.prompts()
    try:
        machine.apply(seat, option)
    except IllegalMove:
        assert machine.prompts() == prompts
    else:
        raise AssertionError(f"the illegal {option!r} was accepted")


def _check_click_order(machine, random):
    """If any two clicks can be swapped, so can all of them."""
    prompts = machine.prompts()
    if len(prompts) < 2:
        return
    clicks = [(prompt.seat, random.choice(prompt.options)) for prompt in random.sample(prompts, 2)]
    saves = set()
    for order in (clicks, clicks[::-1]):
        trial = machine.clone()
        for click in order:
            trial.apply(*click)
        saves.add(saving.encode(trial))
    assert len(saves) == 1, f"the order of the clicks {clicks} matters"


def _check_result(machine, loaded):
    result, seats = machine.result, range(len(machine.state.players))
    assert result == loaded.result
    assert machine.prompts() == []
    assert result.endings
    assert result.winners
    assert set(result.winners) <= set(seats)
    assert len(result.scores) == len(result.breakdown) == len(seats)
    assert machine.state.round <= machine.state.options.max_rounds
