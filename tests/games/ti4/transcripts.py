"""What one seat reads in played games: each shape of event, prompt and option once."""

from random import Random

from starhall.games.ti4 import RULES
from starhall.games.ti4.components.box import PLANETS, SYSTEMS
from starhall.kernel.machine import Machine
from starhall.kernel.records import OFFER, Prompt, events_for
from tests.suite.movers import RandomMover

NAMES = ("Ola", "Jan", "Ewa", "Igor", "Ada", "Leon")
READER = 0


def _shape(value):
    """What could change a sentence, other than by a name or a number."""
    if isinstance(value, dict):
        return tuple((_shape(key), _shape(it)) for key, it in value.items())
    if isinstance(value, list | tuple):
        return min(len(value), 3), _shape(value[0]) if value else None
    if isinstance(value, str):
        return tuple(
            "planet" if it in PLANETS else "tile" if it in SYSTEMS else it for it in value.split(":")
        )
    return min(value, 2) if isinstance(value, int) else value is None


class Transcript:
    def __init__(self):
        self.events, self.prompts, self.options = {}, {}, {}
        self.views = []

    def hear(self, reports):
        for event in events_for(READER, reports):
            self.events.setdefault(
                (event.key, _shape(event.args)), (event, len(event.args.get("scores", NAMES)))
            )

    def see(self, machine):
        """Any seat's decisions, each with that seat's view."""
        seats = range(len(machine.state.players))
        for prompt in [*machine.prompts(), *filter(None, map(machine.offer_to, seats))]:
            facts = {
                name: it for name, it in prompt.context.items() if name not in ("ways", "prices", "routes")
            }
            self.prompts.setdefault((prompt.kind, _shape(facts)), prompt)
            self._note(machine, prompt, prompt.options)
        for seat in seats:
            secrets = machine.state.secrets[seat]
            if secrets.draft or secrets.audience is not None or machine.state.offers:
                self._note(machine, Prompt(seat, OFFER, ()), machine.asides(seat))

    def _note(self, machine, prompt, options):
        fresh = {shape: it for it in options if (shape := (prompt.kind, _shape(it))) not in self.options}
        view = machine.view(prompt.seat) if fresh else None
        self.options |= {shape: (view, prompt, option) for shape, option in fresh.items()}

    def play(self, players, seed, mover=None, **options):
        machine, reports = Machine.start(RULES, players, seed, options)
        mover = mover or RandomMover(Random(seed))
        self.hear(reports)
        self.views.append(machine.view(READER))
        while not machine.over:
            self.see(machine)
            reports = machine.apply(*mover(machine)).reports
            self.hear(reports)
            if any(it.key in ("round", "outcome", "game_over") for it in reports):
                self.views.append(machine.view(READER))
        return machine
