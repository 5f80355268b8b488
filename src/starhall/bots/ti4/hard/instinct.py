"""Playing by rule of thumb: in play-outs, and in the games that the network studies."""

from collections.abc import Callable
from functools import lru_cache, partial
from random import Random

from starhall.bots.ti4 import player  # noqa: F401  Importing it declares every answer.
from starhall.bots.ti4.answering import ANSWERS, next_of, shrug
from starhall.bots.ti4.convoys import Convoy, orders
from starhall.bots.ti4.hard.actions import Plan
from starhall.bots.ti4.hard.deals import offers
from starhall.bots.ti4.hard.plans import plans
from starhall.bots.ti4.position import Level, Position
from starhall.bots.ti4.proposals import next_aside
from starhall.kernel.machine import Machine
from starhall.kernel.records import Prompt


class Instinct:
    """It holds on to a plan only to save time. It reads the secrets of no seat but the one asked."""

    def __init__(self, level: Level, random: Random) -> None:
        self.level, self.random = level, random
        self._pieces: list[str] = []
        self._expected: object = None
        self._sortie: tuple[str, Convoy] | None = None

    def decide(self, at: Position, prompt: Prompt, redeal: Callable[[], Machine]) -> Plan | None:
        """None leaves the prompt to `normal`."""
        return next(iter(plans(at, prompt, wide=False)), None)

    def forget(self) -> None:
        self._expected = self._sortie = None

    def adopt(self, plan: Plan, prompt: Prompt) -> str:
        self.forget()
        if prompt.kind == "move" and plan.convoy is not None:
            self._pieces = orders(plan.convoy)
            return self._next_piece(prompt)
        if prompt.kind == "action":
            self._sortie = None if plan.convoy is None else (plan.option, plan.convoy)
        return plan.option

    def answer(
        self, prompt: Prompt, redeal: Callable[[], Machine], asides: Callable[[], tuple[str, ...]] = tuple
    ) -> str:
        if len(prompt.options) == 1 and prompt.kind != "action":
            return prompt.options[0]
        if (prompt.seat, prompt.kind, prompt.context.get("picked", ())) == self._expected:
            return self._next_piece(prompt)
        self._expected = None
        at = Position(redeal().state, prompt.seat, self.level, self.random)
        decision = lru_cache(maxsize=1)(lambda: self._planned(prompt) or self.decide(at, prompt, redeal))
        if prompt.kind in ("action", "vote", "move"):
            propose = partial(offers, intent=lambda: it.option if (it := decision()) else "")
            if aside := next_aside(at, prompt, asides(), propose):
                return aside
        if plan := decision():
            return self.adopt(plan, prompt)
        answer = ANSWERS.get(prompt.kind, shrug)(at, prompt)
        if isinstance(answer, str):
            return answer
        self._pieces = answer
        return self._next_piece(prompt)

    def _planned(self, prompt: Prompt) -> Plan | None:
        """The convoy that the system was activated for, if it can still go."""
        if prompt.kind != "move" or self._sortie is None:
            return None
        (option, convoy), self._sortie, about = self._sortie, None, prompt.context
        fits = option == f"activate:{about['system']}" and all(it.route in about["routes"] for it in convoy)
        return Plan(0.0, option, convoy) if fits and not about["picked"] else None

    def _next_piece(self, prompt: Prompt) -> str:
        option = next_of(self._pieces, prompt)
        self._expected = prompt.seat, prompt.kind, (*prompt.context.get("picked", ()), option)
        return option
