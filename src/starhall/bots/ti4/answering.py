"""How a module declares its answer to a kind of prompt."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeAlias

from starhall.bots.ti4.position import Position
from starhall.kernel.records import DONE, PASS, Prompt

Answer: TypeAlias = Callable[[Position, Prompt], str | list[str]]
"""Gives an option, or a plan: all the pieces of a decision that is asked a piece at a time."""

ANSWERS: dict[str, Answer] = {}


def answers(*kinds: str) -> Callable[[Answer], Answer]:
    def enter(answer: Answer) -> Answer:
        ANSWERS.update(dict.fromkeys(kinds, answer))
        return answer

    return enter


def shrug(at: Position, prompt: Prompt) -> str:
    """For a prompt that no module knows: the suggestion, or else anything but giving up."""
    if "suggested" in prompt.options:
        return "suggested"
    return next((it for it in prompt.options if it not in (PASS, DONE)), prompt.options[0])


def noun(option: str) -> str:
    return option.partition(":")[2]


def best(prompt: Prompt, worth: Callable[[str], float]) -> str:
    """By the worth of what follows the verb. An option that is only a verb, such as `pass`, is worth 0."""
    return max(prompt.options, key=lambda it: worth(noun(it)) if ":" in it else 0.0)


def next_of(plan: Iterable[str], prompt: Prompt) -> str:
    """The first piece of a plan that is not yet picked."""
    picked = Counter(prompt.context.get("picked", ()))
    for option in plan:
        picked[option] -= 1
        if picked[option] < 0 and option in prompt.options:
            return option
    return DONE if DONE in prompt.options else prompt.options[0]
