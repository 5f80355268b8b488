"""Plays a game, and checks the kernel's promises at every prompt, or in depth at a sample of them."""

from collections import Counter
from itertools import product
from random import Random

from msgspec.inspect import BoolType, LiteralType

from starhall import IllegalMove, SetupError
from starhall.kernel import saving
from starhall.kernel.machine import Machine
from starhall.kernel.options import option_fields
from starhall.kernel.records import OFFER
from tests.suite.guard import GuardedMachine, unguarded
from tests.suite.movers import BotMover, RandomMover
from tests.suite.sampling import choose_moves, sampling_of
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


def check_game(rules, players, options, seed, *, bots=None, sampling=None, done=None, script=None):
    """Returns the finished machine. The bot named in `bots` makes the moves.

    `done` counts them, and an empty list given as `script` gets the seat, kind and option of each.
    """
    check_set_up(rules, players, options)
    random, sampling = Random(seed), sampling or sampling_of(rules)
    done = Counter() if done is None else done
    mover = BotMover(rules.id, bots, players, seed) if bots else RandomMover(random)
    machine, _ = GuardedMachine.start(rules, players, seed, options)
    heard = ["", "pass", "no_such:option"]
    script, audited, asides = [] if script is None else script, None, None
    while True:
        if machine.snapshot() is not audited:  # Most passes in a window change nothing.
            faults, audited = rules.audit(machine.state), machine.snapshot()
            assert not faults, faults
            asides = _check_asides(machine)
        if machine.over:
            break
        assert len(script) < MOST_MOVES, "the game does not end"
        _check_options(machine, asides)
        seat, option = mover(machine)
        kind = _kind_answered(machine, seat, option)
        script.append((seat, kind, option))
        done.update({"moves": 1, "asides": kind in (None, OFFER), "offers answered": kind == OFFER})
        if sampling:
            machine.apply(seat, option)
        else:
            _check_in_depth(machine, seat, option, heard, random)
            heard.append(option)
    _check_result(machine, _check_loading(unguarded(machine))[1])
    if sampling:
        again, _ = Machine.start(rules, players, seed, options)
        _check_sample(again, script, sampling, heard, random)
        assert saving.encode(again) == saving.encode(machine), "the same seed and moves gave another game"
    done["deep checks"] += min(sampling.deep_checks, len(script)) if sampling else len(script)
    return machine


def _kind_answered(machine, seat, option):
    """None for an aside that answers no offer."""
    for ask in (machine.prompt_of, machine.offer_to):
        if (prompt := ask(seat)) and option in prompt.options:
            return prompt.kind
    return None


def _check_sample(machine, script, sampling, heard, random):
    """Plays the game again, as only its end shows which prompts were rare."""
    chosen = choose_moves([(kind, option) for _, kind, option in script], sampling.deep_checks, random)
    for number, (seat, _, option) in enumerate(script):
        if number in chosen:
            _check_in_depth(machine, seat, option, heard, random, sampling.options)
            heard.append(option)
        else:
            machine.apply(seat, option)


def _check_in_depth(machine, seat, option, heard, random, most_options=None):
    """And makes the move."""
    plain, players = unguarded(machine), len(machine.state.players)
    saved, loaded = _check_loading(plain)
    moves = _check_options(plain, _check_asides(plain))
    followed = moves[seat]
    if most_options and len(followed) > most_options:
        followed = random.sample(followed, most_options)
    _check_completion(plain, seat, followed, random)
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


def _check_loading(machine):
    saved = saving.encode(machine)
    loaded = saving.decode(saved, machine.rules)
    assert saving.encode(loaded) == saved, "a save changed by being loaded"
    assert loaded.prompts() == machine.prompts(), "a loaded game asks other questions"
    return saved, loaded


def _check_asides(machine):
    """Returns them by seat."""
    asides = [machine.asides(seat) for seat in range(len(machine.state.players))]
    for seat, options in enumerate(asides):
        if offer := machine.offer_to(seat):
            assert (offer.seat, offer.kind) == (seat, OFFER), f"{offer} is no offer to seat {seat}"
            assert offer.options, "an offer has no answers"
            assert set(offer.options) <= set(options), f"an offer's answers are not asides: {offer.options}"
    return asides


def _check_options(machine, asides):
    """Returns the options of each seat that has any."""
    prompts = machine.prompts()
    assert prompts, "the game is not over, yet nobody is asked"
    assert len({prompt.seat for prompt in prompts}) == len(prompts), "a seat has two prompts"
    moves = {}
    for seat, unasked in enumerate(asides):
        prompt = machine.prompt_of(seat)
        assert prompt is None or prompt.options, "a prompt has no options"
        options = [*(prompt.options if prompt else ()), *unasked]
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
