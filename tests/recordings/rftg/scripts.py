"""One seat's recorded moves in one phase: its draws, its answers, and what must come of them."""

from collections import Counter

import msgspec

from starhall.games.rftg.consume import usable_powers
from starhall.games.rftg.prices import placeable, ways_to_place
from tests.recordings.rftg.disagreement import Disagreement, same, same_items


class Script:
    def __init__(self, race, seat, move):
        self.race, self.seat, self.move = race, seat, move
        self.player = race.players[seat]
        self.events = []

    def cards(self):
        """In the order in which they come off the deck."""
        return []

    def goods(self):
        return {}

    def before_step(self, name):
        """Looks at a decision whether or not the engine will have to ask it."""

    def answer(self, prompt):
        raise Disagreement(f"the engine asks {prompt.kind} {prompt.options}, and the record has no answer")

    def finish(self):
        """Compares what the seat was told with the record."""

    def told(self, key, argument):
        return [event.args[argument] for event in self.events if event.key == key]

    def told_cards(self, key):
        return [card for cards in self.told(key, "cards") for card in cards]


def next_of(prompt, verb, recorded):
    """The next recorded item of a question that is asked a piece at a time."""
    left = Counter(recorded) - Counter(prompt.context["picked"])
    if not left:
        raise Disagreement(f"the engine wants more for {prompt.kind} than the recorded {recorded}")
    return f"{verb}:{next(iter(left))}"


class Discard(Script):
    def answer(self, prompt):
        return next_of(prompt, "discard", self.move["discarded"])

    def finish(self):
        same_items("discarded", self.told_cards("discarded"), self.move["discarded"])


class SetUp(Discard):
    def cards(self):
        return self.move["dealt"]

    def goods(self):
        return {self.move["start_world"]: self.move["good"]} if self.move["good"] else {}


class Explore(Script):
    def cards(self):
        return self.move["drawn"]

    def answer(self, prompt):
        return next_of(prompt, "keep", self.move["kept"])

    def finish(self):
        same_items("kept", self.told_cards("kept"), self.move["kept"])
        rest = Counter(self.told_cards("explored")) - Counter(self.told_cards("kept"))
        same_items("discarded", rest.elements(), self.move["discarded"])


class Placing(Script):
    def before_step(self, name):
        if name == "choose_card":
            race, player = self.race, self.player
            spare = len(player.hand) - 1
            self.compare_legal(
                {
                    card: ways_to_place(race, player, race.cards[card], spare)
                    for card in placeable(race, player)
                }
            )

    def answer(self, prompt):
        move = self.move
        if prompt.kind == "pay":
            return next_of(prompt, "pay", move["paid"])
        if prompt.kind == "way":
            same_items("ways", prompt.options, [_way(way["use"]) for way in move["legal"][move["placed"]]])
            return _way(move["used"])
        same_items("options", prompt.options, [*(f"place:{card}" for card in move["legal"]), "pass"])
        return "pass" if move["placed"] is None else f"place:{move['placed']}"

    def finish(self):
        placed = self.move["placed"]
        same("placed", self.told("revealed", "card"), [] if placed is None else [placed])
        same_items("paid", self.told_cards("placed"), self.move["paid"])


def _way(cards):
    return f"use:{'+'.join(sorted(cards)) or 'nothing'}"


class Develop(Placing):
    def cards(self):
        return [*self.move["drawn_first"], *self.move["drawn"]]

    def compare_legal(self, ways):
        same("drawn before choosing", self.told_cards("drew"), self.move["drawn_first"])
        same("legal", {card: way.pay for card, [way] in ways.items()}, self.move["legal"])


class Settle(Placing):
    def cards(self):
        return self.move["drawn"]

    def goods(self):
        return {self.move["placed"]: self.move["good"]} if self.move["good"] else {}

    def compare_legal(self, ways):
        ours = {card: sorted((list(way.uses), way.pay) for way in its) for card, its in ways.items()}
        legal = self.move["legal"].items()
        same(
            "legal", ours, {card: sorted((sorted(it["use"]), it["pay"]) for it in its) for card, its in legal}
        )
        placed = self.move["placed"]
        allowed = [[]] if placed is None else [uses for uses, _ in ours.get(placed, ())]
        if sorted(self.move["used"]) not in allowed:
            raise Disagreement(f"{placed} cannot be placed using {self.move['used']}")


class Consume(Script):
    def __init__(self, race, seat, move):
        super().__init__(race, seat, move)
        self.waiting = list(move["steps"])
        self.step = None
        self.chips = self.player.chips

    def cards(self):
        steps = self.move["steps"]
        return [
            card for it in steps for card in ([it["revealed"]] if it["type"] == "gamble" else it["drawn"])
        ]

    def before_step(self, name):
        if name == "trade" and self.player.goods:
            self.begin_next()
            same("the first step", "trade_bonus", self.step and self.step["type"])
            same("the card of the Trade bonus", None, self.step["card"])
        elif name == "consume":
            self.begin_next()
            usable = usable_powers(self.race, self.player)
            ours = [[it.card, it.position] for it in usable]
            if self.step is None:
                same_items("powers usable at the end", ours, self.move["declined"])
                return
            same_items("usable powers", ours, self.step.get("usable", []))
            types = {(it.card, it.position): msgspec.to_builtins(it.power)["type"] for it in usable}
            same("the power used", types.get((self.step["card"], self.step.get("power"))), self.step["type"])

    def begin_next(self):
        """First checks the outcome of the step before."""
        step, self.step = self.step, self.waiting.pop(0) if self.waiting else None
        if step is not None:
            what = f"{step['card'] or 'Trade'}"
            worlds = [world for worlds in self.told("consumed", "worlds") for world in worlds]
            same_items(f"goods for {what}", worlds + self.told("sold", "world"), step["goods"])
            same(f"VP from {what}", self.player.chips - self.chips, step["vp"])
            won = [
                event.args["card"] for event in self.events if event.key == "gambled" and event.args["hit"]
            ]
            same(f"cards from {what}", self.told_cards("drew") + won, step["drawn"])
            same_items(f"discards for {what}", self.told_cards("consumed_cards"), step.get("discarded", []))
        else:
            same("events before the first step", self.events, [])
        self.events, self.chips = [], self.player.chips

    def answer(self, prompt):
        step = self.step
        if step is None:
            return "pass"
        match prompt.kind:
            case "consume":
                powers = [option for option in prompt.options if option != "pass"]
                same_items("options", powers, [f"power:{card}:{at}" for card, at in step["usable"]])
                return f"power:{step['card']}:{step['power']}"
            case "gamble":
                return f"guess:{step['guess']}"
            case "hand_cards":
                done = len(prompt.context["picked"]) == len(step["discarded"])
                return "pass" if done else next_of(prompt, "discard", step["discarded"])
            case _:
                return next_of(prompt, "good", step["goods"])

    def finish(self):
        same("steps that are still to be taken", [], [*filter(None, [self.step]), *self.waiting])


class Produce(Script):
    def __init__(self, race, seat, move):
        super().__init__(race, seat, move)
        self.filling = [step for step in move["steps"] if step.get("world") is not None]

    def source(self, step):
        """The card whose power drew a step's cards: for a good, the world that got it."""
        return step.get("world") or step["card"]

    def cards(self):
        """The record's order of steps is its own, and the engine's is that of the tableau."""
        steps = [step for step in self.move["steps"] if step["drawn"]]
        steps.sort(key=lambda step: self.player.tableau.index(self.source(step)))
        return [card for step in steps for card in step["drawn"]]

    def goods(self):
        return {step["world"]: step["good"] for step in self.filling}

    def answer(self, prompt):
        """Any order of refills that fills the same worlds is the same move."""
        wanted = [f"produce:{step['world']}" for step in self.filling]
        return next((option for option in wanted if option in prompt.options), "a windfall world")

    def finish(self):
        produced = [world for worlds in self.told("produced", "worlds") for world in worlds]
        same_items("worlds that produced", produced, [step["world"] for step in self.filling])
        steps = self.move["steps"]
        ours = zip(self.told("drew", "card"), self.told("drew", "cards"), strict=True)
        same_items("cards by source", ours, [(self.source(it), it["drawn"]) for it in steps if it["drawn"]])
        addresses = Counter((step["card"], step.get("power")) for step in steps)
        same("powers used twice", [], [address for address, count in addresses.items() if count > 1])
        for step in steps:
            self.check_power(step)

    def check_power(self, step):
        card, world = step["card"], step.get("world")
        if card is None:
            power = {"type": "produce_bonus" if "produce" in self.player.actions else None}
        elif card in self.player.tableau and 0 <= step["power"] < len(self.race.cards[card].powers.produce):
            power = msgspec.to_builtins(self.race.cards[card].powers.produce[step["power"]])
        else:
            raise Disagreement(f"the seat has no produce power {step['power']} on {card}")
        same(f"the power of {card or 'the bonus'}", power["type"], step["type"])
        if power["type"] == "produce":
            fits = world == card
        elif power["type"] in ("produce_bonus", "refill_windfall"):
            filled = self.race.cards[world]
            fits = filled.supply == "windfall" and power.get("good") in (None, filled.good)
        else:
            fits = world is None and step.get("good") is None and bool(step["drawn"])
        if not fits:
            raise Disagreement(f"{card or 'the bonus'} cannot have taken the step {step}")


SCRIPTS = {
    "explore": Explore,
    "develop": Develop,
    "settle": Settle,
    "consume": Consume,
    "produce": Produce,
    "discard": Discard,
}
