"""Who makes the moves of a game under test. A mover takes the machine, and gives a seat and its option."""

from collections import Counter
from random import Random

from starhall.bots.bench import Bench, next_prompt
from starhall.bots.registry import find_bot
from tests.suite.guard import unguarded

BURST_STARTS, OFFER_ANSWERED = 0.08, 0.7
LONGEST_BURST = 8


class RandomMover:
    """Asides come in bursts from one seat, so that drafts of several pieces get sent, and answered."""

    def __init__(self, random):
        self._random = random
        self._seat, self._opening, self._left = 0, "", 0
        self._opened, self._standing = Counter(), set()

    def __call__(self, machine):
        random = self._random
        if machine.rules.asides and (aside := self._aside(machine)):
            return aside
        prompt = random.choice(machine.prompts())
        return prompt.seat, random.choice(prompt.options)

    def _aside(self, machine):
        random, seats = self._random, range(len(machine.state.players))
        offers = [offer for it in seats if (offer := machine.offer_to(it))]
        if offers and random.random() < OFFER_ANSWERED:
            offer = random.choice(offers)
            return offer.seat, random.choice(offer.options)
        # One move in ten of a burst is a prompt's, so that drafts are interrupted too.
        if self._left and random.random() < 0.9:
            return self._go_on(machine)
        if self._left or random.random() >= BURST_STARTS:
            return None
        if not (moves := [(it, option) for it in seats for option in machine.asides(it)]):
            return None
        # An aside that is always on offer must not crowd out the others.
        sizes = Counter(verb_of(option) for _, option in moves)
        weights = [1 / sizes[verb_of(it)] / (1 + self._opened[verb_of(it)]) ** 2 for _, it in moves]
        [(self._seat, option)] = random.choices(moves, weights)
        self._left, self._opening = random.randrange(LONGEST_BURST), verb_of(option)
        self._opened[self._opening] += 1
        self._standing = {verb_of(it) for seat, it in moves if seat == self._seat}
        return self._seat, option

    def _go_on(self, machine):
        """Silent asides, and last one that tells an event. The burst's first verb would begin it again."""
        self._left -= 1
        by_verb = {}
        for option in machine.asides(self._seat):
            by_verb.setdefault(verb_of(option), []).append(option)
        by_verb.pop(self._opening, None)
        opened_up = [it for verb, it in by_verb.items() if verb not in self._standing]
        options = [self._random.choice(it) for it in opened_up or by_verb.values()]
        fitting = [
            it for it in options if bool(unguarded(machine).apply(self._seat, it).reports) != bool(self._left)
        ]
        return (self._seat, self._random.choice(fitting or options)) if options else None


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
