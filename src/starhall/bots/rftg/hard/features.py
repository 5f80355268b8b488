"""A position as the network's inputs. Of the rivals' hands it reads only the size."""

from starhall.bots.network import Array
from starhall.bots.rftg.hard import columns as c
from starhall.bots.rftg.hard import model
from starhall.games.rftg.state import CHIPS_PER_PLAYER, FULL_TABLEAU

EMPIRE = c.CARDS + c.OWNS + 96
HAND = 3 * c.CARDS + c.SIXES + 20
TABLE = 96
RIVALS = EMPIRE + HAND
INPUTS = RIVALS + EMPIRE + TABLE


def describe(cards: Array, game: Array, me: int, picks: int, inputs: Array) -> None:
    """`picks` is the number of action cards played in a round. The rivals are averaged."""
    inputs[:] = 0
    stage, coming = game[me, c.STAGE], 0
    for phase in range(max(stage + 1, c.EXPLORING), c.DISCARDING):
        coming |= int(model.is_played(game, phase)) << phase
    consuming, producing = coming >> c.CONSUMING & 1, coming >> c.PRODUCING & 1
    points, chips, spare = _empire(cards, game[me], consuming, producing, 1.0, inputs, 0)
    _hand(cards, game[me], coming, inputs, EMPIRE)
    best, best_spare, placed = -99, 0, 0
    for rival in range(len(game)):
        if rival != me:
            # A player decides before seeing what the others do in the same phase.
            due = consuming | (stage == c.CONSUMING)
            theirs = _empire(cards, game[rival], due, producing, 1 / (len(game) - 1), inputs, RIVALS)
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
    cards: Array, row: Array, consuming: int, producing: int, share: float, inputs: Array, at: int
) -> tuple[int, int, int]:
    """Returns the points, the chips, and the cards and goods that the round's last phases should leave."""
    for slot in range(row[c.PLACED]):
        inputs[at + row[c.TABLEAU + slot]] += share
    at += c.CARDS
    for column in range(1, c.OWNS):
        inputs[at + column] += share * row[column] * (0.4 if column < c.EARNS else 0.12)
    inputs[at] += share * model.score(row) / 20
    at += c.OWNS
    for action in range(c.ACTION_CARDS):
        inputs[at + action] += share * row[c.CHOSE + action]
    at = _steps(inputs, at + c.ACTION_CARDS, row[c.PLACED] - 1, 12, share)
    at = _steps(inputs, at, model.hand_size(row), 14, share)
    at = _steps(inputs, at, row[c.MILITARY] + 1, 9, share)
    for slot in range(row[c.PLACED]):
        card = row[c.TABLEAU + slot]
        inputs[at + cards[card, c.KIND]] += share * 0.5 * row[c.GOOD + slot]
        inputs[at + c.BY_KIND] += share * 0.5 * (cards[card, c.PRODUCES] and not row[c.GOOD + slot])
        inputs[at + c.BY_KIND + 1] += share * 0.5 * (cards[card, c.WINDFALL] and not row[c.GOOD + slot])
    at = _steps(inputs, at + c.BY_KIND + 2, model.goods(row), 4, share)

    # What this round's Consume and Produce would bring, and then what a Consume after those could.
    later = row.copy()
    if consuming:
        if later[c.TRADE_BONUS] and model.goods(later):
            model.sell(cards, later, model.dearest_good(cards, later))
        later[c.UNSEEN] += later[c.CONSUME_DRAW]
        if model.goods(later):
            model.consume_greedily(cards, later)
    if producing:
        model.produce(cards, later)
    points, chips, stock, held = (
        model.score(later),
        int(later[c.CHIPS]),
        model.goods(later),
        model.hand_size(later),
    )
    inputs[at] += share * (chips - row[c.CHIPS]) / 4
    inputs[at + 1] += share * chips / 10
    at = _steps(inputs, at + 2, held, 12, share)
    at = _steps(inputs, at, stock, 5, share)
    dearest = model.sale_price(cards, later, model.dearest_good(cards, later)) if stock else 0
    at = _steps(inputs, at, dearest - 1, 7, share)
    later[c.USED] = later[c.DOUBLE] = later[c.PRODUCE] = 0
    if stock:
        model.consume_greedily(cards, later)
    at = _steps(inputs, at, later[c.CHIPS] - chips, 7, share)
    inputs[at] += share * (model.hand_size(later) - held) / 3
    # And a whole turn of its engine.
    before, held_before = later[c.CHIPS], model.hand_size(later)
    later[c.USED] = 0
    if model.produce(cards, later)[0] and later[c.PRODUCERS]:
        model.consume_greedily(cards, later)
    inputs[at + 1] += share * (model.hand_size(later) - held_before) / 4
    _steps(inputs, at + 2, later[c.CHIPS] - before, 7, share)
    return points, chips, min(held, 10) + stock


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
