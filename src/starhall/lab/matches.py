"""One game between bots."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from typing import Any

from msgspec import Struct

from starhall.bots.bench import next_prompt
from starhall.bots.faults import Fault, Reason, make_move
from starhall.bots.own import OwnBot
from starhall.bots.registry import BotMaker, RandomBot
from starhall.kernel.machine import Machine
from starhall.kernel.records import OFFER, PASS, Result
from starhall.kernel.registry import find_rules
from starhall.kernel.tools import Starts, find_tool
from starhall.lab.booth import Sit
from starhall.lab.booths import PATIENCE, seated
from starhall.lab.players import LocalPlayer, Move, Player


class Forfeit(Struct, frozen=True):
    """A bot failed when `move` moves had been made. From there on, its seat was played at random."""

    seat: int
    move: int
    reason: Reason
    detail: str
    trace: str


class Match(Struct, frozen=True):
    """A finished game. `starts`, `decisions` and `seconds` are by seat."""

    result: Result
    rounds: int
    starts: list[dict[str, str]]
    decisions: list[int]
    seconds: list[float]
    forfeits: list[Forfeit]
    moves: list[Move]


def play_match(
    game: str,
    bots: Sequence[BotMaker | OwnBot],
    seed: int,
    options: Mapping[str, Any],
    *,
    patience: float = PATIENCE,
    forfeiting: bool = False,
) -> Match:
    """A bot that fails raises `Fault`, unless `forfeiting`."""
    rules, seats = find_rules(game), range(len(bots))
    machine, _ = Machine.start(rules, len(bots), seed, options)
    machine.telling = False
    decisions, seconds = [0] * len(bots), [0.0] * len(bots)
    moves: list[Move] = []
    forfeits: list[Forfeit] = []
    with ExitStack() as stack:
        players: list[Player] = [
            stack.enter_context(seated(bot, Sit(patience, game, len(bots), seed, dict(options), seat)))
            if isinstance(bot, OwnBot)
            else LocalPlayer(bot, seed, seat)
            for seat, bot in enumerate(bots)
        ]
        while prompt := next_prompt(machine, seats):
            seat = prompt.seat
            # A forced pass is no decision, and would flatter the mean time to think.
            if prompt.kind != OFFER and machine.must_pass(seat):
                machine.apply(seat, PASS)
                moves.append((seat, PASS))
                continue
            playing = all(it.seat != seat for it in forfeits) if forfeits else True
            try:
                option, took = players[seat].answer(machine, prompt, moves)
                make_move(machine, seat, option)
            except Fault as fault:
                if not (forfeiting and playing):
                    raise
                forfeits.append(Forfeit(seat, len(moves), fault.reason, fault.detail, fault.trace))
                players[seat] = LocalPlayer(RandomBot, seed, seat)
                continue
            moves.append((seat, option))
            if playing:
                decisions[seat] += 1
                seconds[seat] += took
    result = machine.result
    assert result is not None
    tool: Starts | None = find_tool(rules, "starts")
    starts = [{} for _ in seats] if tool is None else tool.of(machine.view(None))
    return Match(result, machine.state.round, starts, decisions, seconds, forfeits, moves)
