"""A position as the network's inputs. Of the rivals' hands it reads only the size."""

from starhall.bots.network import Array
from starhall.bots.rftg.hard import columns as c
from starhall.bots.rftg.hard import model
from starhall.games.rftg.state import CHIPS_PER_PLAYER, FULL_TABLEAU

TABLEAU = c.CARDS + c.OWNS + 62
EMPIRE = TABLEAU + c.ACTION_CARDS + 26
HAND = 3 * c.CARDS + c.SIXES + 20
TABLE = 96
RIVALS = EMPIRE + HAND
INPUTS = RIVALS + EMPIRE + TABLE

_POINTS, _CHIPS, _STOCK, _DRAWN, _KEY, NOTE = range(TABLEAU, TABLEAU + 6)
"""A note is a tableau's inputs and these. Most positions that are compared have the same tableaus."""
_PRIME = 2**45 - 55


def describe(cards: Array, notes: Array, game: Array, me: int, picks: int, inputs: Array) -> None:
    """`picks` is the number of action cards played in a round. The rivals are averaged."""
    inputs[:] = 0
    stage, coming = game[me, c.STAGE], 0
    for phase in range(max(stage + 1, c.EXPLORING), c.DISCARDING):
        coming |= int(model.is_played(game, phase)) << phase
    consuming, producing = coming >> c.CONSUMING & 1, coming >> c.PRODUCING & 1
    points, chips, spare = _empire(cards, notes, game[me], consuming, producing, 1.0, inputs)
    _hand(cards, game[me], coming, inputs, EMPIRE)
    best, best_spare, placed = -99, 0, 0
    for rival in range(len(game)):
        if rival != me:
            # A player decides before seeing what the others do in the same phase.
            due = consuming | (stage == c.CONSUMING)
            theirs = _empire(cards, notes, game[rival], due, producing, 1 / (len(game) - 1), inputs[RIVALS:])
            chips, placed = chips + theirs[1], max(placed, game[rival, c.PLACED])
            if theirs[0] > best:
                best, best_spare = theirs[0], theirs[2]

    at = RIVALS + EMPIRE
    inputs[at + stage] = 1
    for phase in range(c.EXPLORING, c.DISCARDING):
        inputs[at + c.STAGES + phase - c.EXPLORING] = coming >> phase & 1
    at += c.STAGES + c.DISCARDING - c.EXPLORING
    pool, lead = CHIPS_PER_PLAYER * len(game) - chips, points - best
    ends = pool <= 0 or max(placed, game[me, c.PLACED]) >= FULL_TABLEAU
    inputs[at], inputs[at + 1], inputs[at + 2] = len(game) == 3, len(game) == 4, picks - 1
    inputs[at + 3], inputs[at + 4], inputs[at + 5] = min(game[me, c.ROUND], 24) / 12, lead / 8, ends
    inputs[at + 6] = max(-1, min(1, (spare - best_spare) / 2)) * ends
    at = _steps(inputs, at + 7, (26 - pool) // 2, 14, 1.0)
    at = _steps(inputs, at, placed - 7, 5, 1.0)
    at = _steps(inputs, at, (lead + 21) // 2, 20, 1.0)
    at = _steps(inputs, at, lead * ends, 12, 1.0)
    at = _steps(inputs, at, -lead * ends, 12, 1.0)
    inputs[at] = 0.5 * (lead * ends > 0)


def _steps(inputs: Array, at: int, value: int, width: int, share: float) -> int:
    """A number as a thermometer. Returns where the next input goes."""
    for step in range(min(value, width)):
        inputs[at + step] += share * 0.5
    return at + width


def _empire(
    cards: Array, notes: Array, row: Array, consuming: int, producing: int, share: float, inputs: Array
) -> tuple[int, int, int]:
    """Returns the points, the chips, and the cards and goods that the round's last phases should leave."""
    key = int(row[c.CHIPS] + 128 * row[c.USED]) * 4 + consuming + 2 * producing
    key = key * 8 + int(consuming * (row[c.TRADE_BONUS] + 2 * row[c.DOUBLE]) + 4 * row[c.PRODUCE])
    for slot in range(row[c.PLACED]):
        key = (key % _PRIME) * 65599 + int(2 * row[c.TABLEAU + slot] + row[c.GOOD + slot]) + 1
    note = notes[key % len(notes)]
    if note[_KEY] != key % _PRIME:
        note[:] = 0
        _tableau(cards, row, consuming, producing, note)
        note[_KEY] = key % _PRIME
    inputs[:TABLEAU] += share * note[:TABLEAU]
    for action in range(c.ACTION_CARDS):
        inputs[TABLEAU + action] += share * row[c.CHOSE + action]
    held = model.hand_size(row) + int(note[_DRAWN])
    at = _steps(inputs, TABLEAU + c.ACTION_CARDS, model.hand_size(row), 14, share)
    _steps(inputs, at, held, 12, share)
    return int(note[_POINTS]), int(note[_CHIPS]), min(held, 10) + int(note[_STOCK])


def _tableau(cards: Array, row: Array, consuming: int, producing: int, note: Array) -> None:
    """All that does not depend on the hand."""
    for slot in range(row[c.PLACED]):
        note[row[c.TABLEAU + slot]] += 1
    at = c.CARDS
    for column in range(1, c.OWNS):
        note[at + column] = row[column] * (0.4 if column < c.EARNS else 0.12)
    note[at] = model.score(row) / 20
    at = _steps(note, at + c.OWNS, row[c.PLACED] - 1, 12, 1.0)
    at = _steps(note, at, row[c.MILITARY] + 1, 9, 1.0)
    for slot in range(row[c.PLACED]):
        card = row[c.TABLEAU + slot]
        note[at + cards[card, c.KIND]] += 0.5 * row[c.GOOD + slot]
        note[at + c.BY_KIND] += 0.5 * cards[card, c.PRODUCES] * (1 - row[c.GOOD + slot])
        note[at + c.BY_KIND + 1] += 0.5 * cards[card, c.WINDFALL] * (1 - row[c.GOOD + slot])
    at = _steps(note, at + c.BY_KIND + 2, model.goods(row), 4, 1.0)

    # What this round's Consume and Produce would bring, and then what a Consume after those could.
    later = row.copy()
    later[c.UNSEEN] = 0
    if consuming:
        if later[c.TRADE_BONUS] and model.goods(later):
            model.sell(cards, later, model.dearest_good(cards, later), True)
        later[c.UNSEEN] += later[c.CONSUME_DRAW]
        model.consume_greedily(cards, later)
    if producing:
        model.produce(cards, later)
    chips, stock, drawn = later[c.CHIPS], model.goods(later), later[c.UNSEEN]
    note[_POINTS], note[_CHIPS], note[_STOCK], note[_DRAWN] = model.score(later), chips, stock, drawn
    note[at], note[at + 1] = (chips - row[c.CHIPS]) / 4, chips / 10
    at = _steps(note, at + 2, stock, 5, 1.0)
    dearest = model.sale_price(cards, later, model.dearest_good(cards, later)) if stock else 0
    at = _steps(note, at, dearest - 1, 7, 1.0)
    later[c.USED] = later[c.DOUBLE] = later[c.PRODUCE] = later[c.UNSEEN] = 0
    model.consume_greedily(cards, later)
    at = _steps(note, at, later[c.CHIPS] - chips, 7, 1.0)
    note[at] = later[c.UNSEEN] / 3
    # And a whole turn of its engine.
    later[c.USED] = later[c.UNSEEN] = later[c.CHIPS] = 0
    if model.produce(cards, later)[0] and later[c.PRODUCERS]:
        model.consume_greedily(cards, later)
    note[at + 1] = later[c.UNSEEN] / 4
    _steps(note, at + 2, later[c.CHIPS], 7, 1.0)


def _hand(cards: Array, row: Array, coming: int, inputs: Array, at: int) -> None:
    """Each card as within reach or not, and again if a phase still to come this round can place it."""
    rest = at + 3 * c.CARDS + c.SIXES
    spare = model.hand_size(row) - 1
    if coming >> c.EXPLORING & 1:
        spare += 1 + row[c.KEEP] + row[c.EXPLORE_1_1]
    if coming >> c.DEVELOPING & 1:
        spare += row[c.DRAW_FIRST]
    for held in range(row[c.HELD]):
        card = row[c.HAND + held]
        world, six = cards[card, c.IS_WORLD], cards[card, c.SIX]
        is_coming = coming >> (c.SETTLING if world else c.DEVELOPING) & 3
        price = model.least_price(cards, row, card, int(row[c.DEVELOP] > 0 or not is_coming))
        if price == model.NO_WAY:
            if world:
                inputs[at + c.CARDS + card] = 1 / model.military_short(cards, row, card)
            continue
        inputs[at + card] = 1
        points = cards[card, c.POINTS]
        for other in range(c.SIXES):
            points += row[c.OWNS + other] * cards[card, c.EARNS + other]
        if six >= 0:
            points += (
                row[c.EARNS + six]
                + cards[card, c.EARNS + six]
                + cards[card, c.PER_MILITARY] * row[c.MILITARY]
            )
            points += cards[card, c.PER_THREE_CHIPS] * (row[c.CHIPS] // 3)
            inputs[at + 3 * c.CARDS + six] = points / 8
        inputs[rest + world] = max(inputs[rest + world], points / 5)
        if price <= spare:
            ready = rest + 2 + 6 * world + (3 if is_coming else 0)
            inputs[ready] = 1
            inputs[ready + 1] = max(inputs[ready + 1], points / 4)
            inputs[ready + 2] = max(inputs[ready + 2], min(spare - price, 6) / 4)
            inputs[at + 2 * c.CARDS + card] = is_coming > 0
    _steps(inputs, rest + 14, row[c.UNSEEN], 6, 1.0)
