"""Two tables that differ only in one seat's secrets send everyone else the same bytes."""

from contextlib import ExitStack
from itertools import count
from random import Random

import httpx
import pytest

from starhall.games.new_frontiers.components.goals import GOALS
from starhall.kernel.machine import Machine
from starhall.kernel.records import PASS
from starhall.kernel.registry import find_rules
from starhall.server.app import create_app
from starhall.tables.alarms import ring
from starhall.tables.records import Move
from starhall.tables.tallying import Tallier
from tests.server.helpers import Caller, Clock, Follower, in_thread, new_table
from tests.tables.helpers import PATIENCE, hall_on, open_file


def played_until(game, reached, **options):
    (machine, _), random = Machine.start(find_rules(game), 3, 1, options), Random(1)
    while not reached(machine):
        prompt = machine.prompts()[0]
        machine.apply(prompt.seat, random.choice(prompt.options))
    return machine, machine.clone()


def race():
    """The two cards are neighbours in the sorted deck, so the twins draw the same from it."""
    twins = played_until("rftg", lambda it: it.state.round == 2)
    for at, twin in enumerate(twins):
        twin.state.players[0].hand = sorted([*twin.state.players[0].hand, twin.state.deck.pop(40 + at)])
    return twins, 0, ()


def new_frontiers(goals):
    twins = played_until("new_frontiers", lambda it: it.state.hidden_goal and it.waiting_for(), goals=True)
    holder, held = twins[0].state.hidden_goal
    for goal, twin in zip(goals(twins[0].state), twins, strict=True):
        stack = twin.state.goal_stack
        twin.state.goal_stack = tuple(type(it)(held, it.placed_by) if it.goal == goal else it for it in stack)
        twin.state.hidden_goal = holder, goal
    return twins, holder, ("chart",)


def unseen_goals(state, stockpile):
    return [
        it.goal
        for it in state.goal_stack
        if it.placed_by is None and bool(GOALS[it.goal].stockpile) == stockpile
    ]


def transgalactica():
    twins = played_until("transgalactica", lambda it: it.state.round == 2)
    dealt = {goal for it in twins[0].state.players for goal in it.goals}
    twins[1].state.players[0].goals = tuple(sorted(set(twins[0].state.box.goals) - dealt)[:2])
    return twins, 0, ()


def imperium(*cards):
    twins = played_until("ti4", lambda it: it.prompts()[0].kind == "action", first_game=True)
    for card, twin in zip(cards, twins, strict=True):
        twin.state.action_deck.remove(card)
        twin.state.secrets[0].action_cards = (card,)
    return twins, 0, ("politics", *cards)


# A card that can be played in a window shows by the wait, unless the table holds every window open.
CASES = {
    "rftg": (race, 0),
    "new_frontiers": (lambda: new_frontiers(lambda it: unseen_goals(it, False)[-2:]), 0),
    "new_frontiers held": (
        lambda: new_frontiers(lambda it: [unseen_goals(it, x)[-1] for x in (True, False)]),
        5,
    ),
    "transgalactica": (transgalactica, 0),
    "ti4": (lambda: imperium("focused_research", "frontline_deployment"), 0),
    "ti4 held": (lambda: imperium("flank_speed", "focused_research"), 5),
}


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    with ExitStack() as stack:
        made = []
        for _ in range(2):
            engine, codes = open_file(tmp_path_factory.mktemp("twin") / "tables.db"), count()
            stack.callback(engine.dispose)
            hall = hall_on(engine, clock=Clock(), codes=lambda codes=codes: f"id{next(codes)}")
            url = stack.enter_context(in_thread(create_app(hall)))
            made.append((hall, stack.enter_context(httpx.Client(base_url=url, timeout=PATIENCE))))
        yield made


class Twin:
    def __init__(self, stack, hall, http, machine, holder, delay):
        self.hall, self.sent, self.reactions = hall, [], 0
        options = {"goals": True} if machine.rules.id == "new_frontiers" else {}
        self.seats = new_table(http, ["me"] * 3, machine.rules.id, **options)
        self.id, self.holder = self.seats[0].table_id, holder
        self.seats[0].do("/house_rules", pass_delay=delay, clock=86400)
        machine.resume()
        move = Move(number=self.table.ledger.last_move + 1, kind="start", reports=[], final=True)
        hall.play_out(self.id, lambda table: [Tallier(table).played(move, machine, trail=())])
        self.others = [*(it for seat, it in enumerate(self.seats) if seat != holder), Caller(http, self.id)]
        self.followers = [Follower(stack, it, patches=way) for it in self.others for way in (False, True)]

    @property
    def table(self):
        return self.hall.table(self.id)

    def listen(self):
        for follower in self.followers:
            self.sent += follower.catch_up(), *follower.frames
            follower.frames.clear()

    def move(self, seat, option):
        reply = self.seats[seat].do("/moves", prompt=self.table.prompt_id(seat), options=[option])
        if seat != self.holder:
            self.sent.append(reply.text)

    def see_window_out(self, time_first):
        """Whoever has a choice passes, before the table's own wait is over or after."""
        cursor = self.table.cursor(None)
        self.hall.clock.wait(10)
        while (table := self.table).in_window and table.cursor(None) == cursor:
            seat = table.machine.prompts()[0].seat
            if table.house.held_until and (time_first or table.prompt_id(seat) is None):
                ring(self.hall, self.id)
            else:
                self.reactions += seat == self.holder
                self.move(seat, PASS)

    def ask_everything(self):
        self.seats[self.holder].do(
            "/chat", text=repr(self.table.machine.view(self.holder))[:900], to=(self.holder + 1) % 3
        )
        for caller in (it for it in self.others if it is not self.seats[(self.holder + 1) % 3]):
            self.sent += [caller.get(route).text for route in ("", "/log", "/chat", "/history", "/catalogue")]
            stops = caller.get("/history").json()["stops"]
            self.sent += [caller.get("/position", cursor=it).text for it in stops[1::3]]
            self.sent.append(caller.post("/moves", prompt="p", options=["nonsense"]).text)
            self.sent.append(self.hall.table(caller.do("/fork").json()["id"]).save)


@pytest.mark.parametrize("case", CASES)
def test_the_same_public_moves_send_the_others_the_same_bytes(servers, case):
    (machines, holder, avoided), delay, random = CASES[case][0](), CASES[case][1], Random(2)
    assert machines[0].view(holder) != machines[1].view(holder)
    with ExitStack() as stack:
        twins = [
            Twin(stack, *server, it, holder, delay) for server, it in zip(servers, machines, strict=True)
        ]
        for _ in range(30):
            if twins[0].table.in_window:
                time_first = random.random() < 0.5
                for twin in twins:
                    twin.see_window_out(time_first)
            else:
                prompt = random.choice(twins[0].table.machine.prompts())
                common = [
                    it for it in prompt.options if it in twins[1].table.machine.prompt_of(prompt.seat).options
                ]
                option = random.choice([it for it in common if not any(word in it for word in avoided)])
                for twin in twins:
                    twin.move(prompt.seat, option)
            for twin in twins:
                twin.listen()
            assert twins[0].sent == twins[1].sent
        for twin in twins:
            twin.ask_everything()
    assert twins[0].sent == twins[1].sent
    assert twins[0].table.machine.view(holder) != twins[1].table.machine.view(holder)
    assert (twins[0].reactions > twins[1].reactions) == bool(delay)
