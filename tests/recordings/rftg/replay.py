"""Plays one recorded game from its deal to its result, answering the engine's own prompts."""

from contextlib import contextmanager
from unittest.mock import patch

from starhall import IllegalMove, SetupError
from starhall.games.rftg import RULES, deck
from starhall.games.rftg.state import RaceOptions
from starhall.kernel.machine import Machine
from starhall.kernel.steps import Lane
from tests.recordings.rftg.dealer import Dealer
from tests.recordings.rftg.disagreement import Disagreement, same, same_items
from tests.recordings.rftg.positions import adopt_split, compare_position, compare_result
from tests.recordings.rftg.scripts import SCRIPTS, SetUp, next_of


def first_disagreement(game):
    """In words, or None. The replay stops at the first, as all that follows would differ too."""
    replay = Replay(game)
    try:
        replay.run()
    except (Disagreement, IllegalMove, SetupError) as error:
        return f"{replay.where}: {error}"
    except (KeyError, IndexError, TypeError, ValueError, AttributeError) as error:
        return f"{replay.where}: the record cannot be followed ({type(error).__name__}: {error})"
    return None


class WatchedMachine(Machine):
    """The real engine. It runs on through phases that ask nothing, so the replay watches each step."""

    __slots__ = ("replay",)

    def _call(self, step, flow):
        self.replay.before_step(step, answered=bool(flow.answers))
        told = len(flow.reports)
        following = super()._call(step, flow)
        self.replay.hear(flow.reports[told:])
        return following


class Replay:
    def __init__(self, game):
        self.game = game
        self.stage = "set-up"
        self.seat = None
        self.dealer = Dealer()
        self.phase = None
        self.scripts = []
        self.reshuffles = 0

    @property
    def where(self):
        return self.stage if self.seat is None else f"{self.stage}, seat {self.seat}"

    def run(self):
        game = self.game
        same("format", 1, game["format"])
        players = game["player_count"]
        Machine.start(RULES, players, 0, {"advanced": game["advanced"]})
        same("seats in the set-up", players, len(game["setup"]))
        self.race, steps = RULES.set_up(players, RaceOptions(advanced=game["advanced"]))
        self.phases = list(game["phases"])
        machine = WatchedMachine(RULES, self.race, self.dealer, Lane([*reversed(steps)]))
        machine.replay = self

        self.dealer.cards[None] = [seat["start_world"] for seat in game["setup"]]
        for world in self.dealer.cards[None]:
            if self.race.cards[world].start_world is None or self.dealer.cards[None].count(world) > 1:
                raise Disagreement(f"{world} cannot be dealt as a start world")
        self.open_scripts(SetUp, game["setup"])
        with self.watching_goods():
            machine.resume()
            same("the seat with the lowest start world", self.race.order()[0], 0)
            while not machine.over:
                prompt = machine.prompts()[0]
                self.seat = prompt.seat
                machine.apply(prompt.seat, self.answer(prompt))
        self.stage, self.seat = "the end", None
        same("phases after the end of the game", 0, len(self.phases))
        compare_result(machine, game["result"])

    @contextmanager
    def watching_goods(self):
        put_good = deck.put_good

        def put_recorded_good(race, flow, seat, world):
            self.dealer.world = world
            placed = put_good(race, flow, seat, world)
            self.dealer.world = None
            return placed

        with patch.object(deck, "put_good", put_recorded_good):
            yield

    def answer(self, prompt):
        if prompt.kind != "action":
            return self.scripts[prompt.seat].answer(prompt)
        self.stage = f"round {self.race.round}, action cards"
        if not self.phases:
            raise Disagreement("the record ends here, and the engine plays on")
        return next_of(prompt, "action", self.phases[0]["actions"][prompt.seat])

    def before_step(self, step, answered):
        name = step.kind.name
        if name in ("begin_round", "begin_phase", "apply_hand_limit", "end_round"):
            self.close_phase()
        if name in ("begin_phase", "apply_hand_limit"):
            self.open_phase(*step.args or ("discard", False))
        elif name == "begin_round":
            return
        elif step.args:
            # Every other step that has arguments starts with the seat that it is for.
            self.seat = self.dealer.seat = step.args[0]
            if self.scripts and not answered:
                self.scripts[self.seat].before_step(name)

    def hear(self, reports):
        for report in reports:
            self.reshuffles += report.key == "reshuffled"
            seat = report.public.get("seat")
            if seat is not None and self.scripts:
                self.scripts[seat].events.append(report.seen_by(seat))

    def open_phase(self, name, repeat):
        race = self.race
        self.stage, self.seat = f"round {race.round}, {name}", None
        if not self.phases:
            raise Disagreement("the record ends here, and the engine plays on")
        self.phase = phase = self.phases.pop(0)
        same("phase", (race.round, name, repeat), (phase["round"], phase["phase"], phase["repeat"]))
        same("seats with action cards", len(race.players), len(phase["actions"]))
        for player, actions in zip(race.players, phase["actions"], strict=True):
            same_items("action cards", player.actions, actions)
        compare_position("before", race, phase["before"])
        self.reshuffles = 0
        self.open_scripts(SCRIPTS[name], phase["moves"])

    def open_scripts(self, script, moves):
        same("seats with moves", len(self.race.players), len(moves))
        self.dealer.begin_phase(self.race)
        self.scripts = [script(self.race, seat, move) for seat, move in enumerate(moves)]
        for seat, opened in enumerate(self.scripts):
            self.dealer.cards[seat] = list(opened.cards())
            self.dealer.goods |= {(seat, world): card for world, card in opened.goods().items()}

    def close_phase(self):
        for script in self.scripts:
            self.seat = script.seat
            script.finish()
        self.seat, self.scripts = None, []
        phase, self.phase = self.phase, None
        # Where seats both discard and draw, their order decides which discards a reshuffle catches.
        by_order = phase is not None and phase["phase"] in ("develop", "settle", "consume")
        self.dealer.settle_up(self.race, recycled=by_order and self.reshuffles > 0)
        if phase is None:
            return
        if not self.dealer.ran_dry:
            same("reshuffles", self.reshuffles, phase["reshuffles"])
        if self.dealer.ran_dry or (by_order and self.reshuffles):
            adopt_split(self.race, phase["after"]["deck"])
        compare_position("after", self.race, phase["after"])
