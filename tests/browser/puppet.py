"""A table whose socket is the test's own, so that any position can be shown without playing up to it."""

import json
from dataclasses import dataclass, field
from random import Random

import msgspec
from playwright.sync_api import Page

from starhall.kernel.machine import Machine
from starhall.kernel.records import events_for
from tests.suite.movers import BotMover, RandomMover

OWN_SOCKET = """window.WebSocket = class {
    constructor() { window.puppet = this; }
    send() {}
    close() {}
}"""
TELL = "(data) => puppet.onmessage({ data })"


@dataclass
class Story:
    """What one seat saw of a game: some of its positions, each as JSON, and all its events."""

    positions: list[bytes] = field(default_factory=list)
    events: list = field(default_factory=list)
    end: bytes = b""


def position(machine: Machine, seat: int, number: int) -> bytes:
    prompt, asides = machine.prompt_of(seat), machine.asides(seat)
    asked = prompt and {"kind": prompt.kind, "options": prompt.options, "context": prompt.context}
    return msgspec.json.encode(
        {
            "seat": seat,
            "status": "over" if machine.over else "playing",
            "view": machine.view(seat),
            "prompts": [{"id": f"{seat}.{number}", **asked}] if asked else [],
            "asides": {"id": f"{seat}.{number}a", "options": asides} if asides else None,
            "waiting_for": machine.waiting_for(),
            "result": machine.result,
        }
    )


def stories(rules, players, options, seed, wanted, care) -> list[Story]:
    """By seat. A share `care` of the moves are a bot's and the rest random. `wanted` picks the prompts."""
    random = Random(seed)
    careful, careless = BotMover(rules.id, "normal", players, seed), RandomMover(random)
    machine, reports = Machine.start(rules, players, seed, options)
    told = [Story() for _ in range(players)]
    while not machine.over:
        seat, option = (careful if random.random() < care else careless)(machine)
        prompt = machine.prompt_of(seat)
        if prompt and not machine.must_pass(seat) and wanted(machine, prompt):
            told[seat].positions.append(position(machine, seat, len(told[seat].positions)))
        reports += machine.apply(seat, option).reports
    for seat, story in enumerate(told):
        story.events = msgspec.to_builtins(events_for(seat, reports))
        story.end = position(machine, seat, -1)
    return told


class Puppet:
    """A page that is not `drawn` has all its words, at a fraction of the cost."""

    def __init__(self, server, page: Page, game: str, players: int, options: dict, *, drawn=True) -> None:
        made = server.call("POST", "tables", game=game, seats=["me"] * players, options=options).json()
        token = made["tokens"][0]
        self._table = server.call("GET", f"tables/{made['id']}", token).json()
        self.page = page
        ticket = {"id": made["id"], "game": game, "token": token, "seen": 0, "visited": 0}
        key, value = json.dumps(f"starhall.table.{made['id']}"), json.dumps(json.dumps(ticket))
        page.add_init_script(f"localStorage[{key}] = {value}; {OWN_SOCKET}")
        # The server has no finished game to review.
        page.route("**/review?*", lambda route: None)
        page.goto(f"/t/{made['id']}")
        if not drawn:
            page.evaluate("document.body.style.display = 'none'")
        page.wait_for_function("() => window.puppet?.onmessage", polling=100)
        page.evaluate(TELL, json.dumps({"table": self._table, "events": []}))
        page.wait_for_function("() => document.querySelector('.prompt-bar')", polling=100)

    def frame(self, shown: bytes, events=(), **changes) -> str:
        return json.dumps({"table": self._table | json.loads(shown) | changes, "events": events})

    def show(self, shown: bytes, events=(), **changes) -> None:
        self.page.evaluate(TELL, self.frame(shown, events, **changes))
