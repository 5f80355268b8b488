"""Choosing action cards: what each would gain, beyond what the rivals' choices would give anyway."""

from collections.abc import Sequence

from starhall.bots.rftg.outlook import Outlook
from starhall.games.rftg.components.cards import Card
from starhall.games.rftg.view import PlayerView


def action_values(outlook: Outlook, picked: Sequence[str]) -> dict[str, float]:
    """`picked` is the first card of the advanced game, if it is already chosen."""
    taste, me = outlook.taste, outlook.me
    fresh = 1 / (1 + len(outlook.own.hand) / 4) * min(1.0, outlook.rounds / 3)
    keep = 1 + outlook.economy.empire.keep_more
    explore = outlook.drawing(keep)
    consume = _consuming(outlook, me, sell=False, factor=1)
    produce = _producing(outlook, me, bonus=False)
    # For each action: its phase, its worth with the bonus, and the worth of the phase alone.
    values = {
        "explore_5": ("explore", explore + taste.explore_5 * fresh, explore),
        "explore_1_1": ("explore", outlook.drawing(keep + 1) + taste.explore_1_1 * fresh, explore),
        "develop": ("develop", *_developing(outlook, again="develop" in picked)),
        "settle": ("settle", *_settling(outlook, again="settle" in picked)),
        "consume_trade": ("consume", _consuming(outlook, me, sell=True, factor=1), consume),
        "consume_x2": ("consume", _consuming(outlook, me, sell=False, factor=2), consume),
        "produce": ("produce", _producing(outlook, me, bonus=True), produce),
    }
    if any(action.startswith("consume") for action in picked):
        values["produce"] = ("produce", max(values["produce"][1], _refilling(outlook)), produce)
    rivals = [_appetites(outlook, rival) for rival in outlook.rivals]
    result = {}
    for action, (phase, with_bonus, without) in values.items():
        unchosen = 1.0
        for appetites in rivals:
            unchosen *= 1 - taste.follow * appetites[phase] ** 2 / sum(it**2 for it in appetites.values())
        if phase in ("explore", "consume") and any(it.startswith(phase) for it in picked):
            unchosen = 0.0
        gift = taste.spite * sum(appetites[phase] for appetites in rivals) / len(rivals)
        result[action] = with_bonus - (1 - unchosen) * without - unchosen * gift
    return result


def _developing(outlook: Outlook, again: bool) -> tuple[float, float]:
    spare = len(outlook.own.hand) - 1
    with_bonus, without = [0.0], [0.0]
    for card, quote in outlook.own.quotes.items():
        if outlook.cards[card].type == "development" and quote.obstacle != "duplicate":
            price = quote.price or 0
            if price - 1 <= spare:
                with_bonus.append(outlook.placing(outlook.cards[card], max(0, price - 1)))
            if price <= spare:
                without.append(outlook.placing(outlook.cards[card], price))
    return (_second_best(outlook, with_bonus), 0.0) if again else (max(with_bonus), max(without))


def _settling(outlook: Outlook, again: bool) -> tuple[float, float]:
    worlds = [outlook.cards[card] for card, quote in outlook.own.quotes.items() if quote.ways]
    values = [0.0, *(outlook.best_way(world) for world in worlds if world.type == "world")]
    best = _second_best(outlook, values) if again else max(values)
    return best + outlook.card if best > 0 else 0.0, 0.0 if again else best


def _second_best(outlook: Outlook, values: list[float]) -> float:
    """For a doubled phase. It takes a large hand to afford two cards."""
    return sorted([0.0, *values])[-2] * min(1.0, len(outlook.own.hand) / 9)


def _consuming(outlook: Outlook, player: PlayerView, *, sell: bool, factor: int) -> float:
    economy, goods = outlook.economy_of(player), outlook.goods_of(player)
    spent, cards = [], 0.0
    if sell and goods:
        spent = [max(goods, key=economy.price)]
        goods.remove(spent[0])
        cards = economy.price(spent[0])
    plan = economy.consumption(economy.empire.consume, goods, factor / outlook.card)
    spent += [world for use in plan for world in use.goods]
    cards += sum(use.cards for use in plan)
    drawn = outlook.drawing(cards) if player is outlook.me else outlook.money(player.hand_size, cards)
    # A production world's good will be made again, so spending it costs less.
    lost = sum(
        outlook.good_worth(economy.price(it)) * (1 if it.supply == "windfall" else 0.5) for it in spent
    )
    return factor * sum(use.vp for use in plan) + drawn - lost


def _producing(outlook: Outlook, player: PlayerView, *, bonus: bool, emptied: bool = False) -> float:
    economy = outlook.economy_of(player)
    goods = [] if emptied else outlook.goods_of(player)
    made, cards = economy.production([outlook.cards[card] for card in player.tableau], goods, bonus)

    def proceeds(stock: list[Card]) -> float:
        plan = economy.consumption(economy.empire.consume, stock, 2 / outlook.card)
        doubled = sum(2 * use.vp + use.cards * outlook.card for use in plan)
        return max(doubled / 2, outlook.good_worth(max(map(economy.price, stock), default=0)))

    later = (proceeds(goods + made) - proceeds(goods) + 0.1 * len(made)) * min(1.0, outlook.rounds)
    return outlook.taste.produced_good * later + outlook.money(player.hand_size, cards)


def _refilling(outlook: Outlook) -> float:
    """Producing in the round that also consumes."""
    return _producing(outlook, outlook.me, bonus=True, emptied=True)


def _appetites(outlook: Outlook, rival: PlayerView) -> dict[str, float]:
    """What each phase is worth to a rival, from what is public."""
    building = 0.3 * min(rival.hand_size, 7)
    return {
        "explore": 0.5 + 0.25 * max(0, 4 - rival.hand_size),
        "develop": building,
        "settle": building + 0.2 * max(0, min(rival.military, 2 * rival.hand_size)),
        "consume": max(0.0, _consuming(outlook, rival, sell=True, factor=2)),
        "produce": max(0.0, _producing(outlook, rival, bonus=False)),
    }
