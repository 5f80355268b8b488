"""Who makes the moves of a game under test. A mover takes the machine, and gives a seat and its option."""

from random import Random

from starhall.bots.bench import Bench, next_prompt
from starhall.bots.registry import find_bot
from tests.suite.guard import unguarded

BURST_STARTS, BURST_GOES_ON, OFFER_ANSWERED = 0.08, 0.85, 0.7


class RandomMover:
    """Asides come in bursts from one seat, so that drafts of several pieces get sent, and answered."""

    def __init__(self, random):
        self._random = random
        self._bursting = None

    def __call__(self, machine):
        random = self._random
        if machine.rules.asides and (aside := self._aside(machine)):
            return aside
        prompt = random.choice(machine.prompts())
        return prompt.seat, random.choice(prompt.options)

    def _aside(self, machine):
        random, seats = self._random, range(len(machine.state.players))
        seat, self._bursting = self._bursting, None
        offers = [offer for it in seats if (offer := machine.offer_to(it))]
        if offers and random.random() < OFFER_ANSWERED:
            offer = random.choice(offers)
            return offer.seat, random.choice(offer.options)
        if seat is None or random.random() >= BURST_GOES_ON:
            if random.random() >= BURST_STARTS:
                return None
            seat = random.choice([it for it in seats if machine.asides(it)] or seats)
        if not (asides := machine.asides(seat)):
            return None
        self._bursting = seat
        # The verb first, or the one option that sends a draft would be lost among its many pieces.
        verb = random.choice(list(dict.fromkeys(map(verb_of, asides))))
        return seat, random.choice([it for it in asides if verb_of(it) == verb])


class BotMover:
    def __init__(self, game, name, players, seed):
        random = Random(f"{seed} bots")
        bots = {seat: find_bot(game, name)(random) for seat in range(players)}
        self._bench = Bench(bots, lambda _: random.getrandbits(64))

    def __call__(self, machine):
        prompt = next_prompt(machine, self._bench.bots)
        # Under the guard, a bot's samples would be played many times slower.
        plain = (
            machine if machine.must_pass(prompt.seat) and prompt in machine.prompts() else unguarded(machine)
        )
        return prompt.seat, self._bench.choose(plain, prompt)


def verb_of(option):
    return option.partition(":")[0]
