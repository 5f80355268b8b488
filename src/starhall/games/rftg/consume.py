"""Phase IV, with the Trade bonus (rulebook, "Konsumpcja")."""

from starhall.games.rftg import deck
from starhall.games.rftg.components import powers as p
from starhall.games.rftg.components.cards import CardId, catalogue
from starhall.games.rftg.empire import Consumer
from starhall.games.rftg.state import Player, Race, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import PASS, Seat
from starhall.kernel.steps import Step, Steps, all_at_once


def consume_phase(race: Race) -> Steps:
    def first_step(seat: Seat) -> Step:
        return trade(seat) if "consume_trade" in race.players[seat].actions else consume(seat)

    return [all_at_once(race.order(), first_step)]


def sale_price(race: Race, player: Player, world: CardId, *, with_trade_powers: bool = True) -> int:
    card = race.cards[world]
    assert card.good is not None
    price = catalogue(race.options.edition).trade_prices[card.good]
    return price + race.empire(player).trade_bonus(card) if with_trade_powers else price


def goods_for(race: Race, player: Player, consumer: Consumer) -> list[CardId]:
    """The worlds whose goods this power could take."""
    if consumer.good is None:
        return sorted(player.goods)
    cards = race.cards
    return [world for world in sorted(player.goods) if cards[world].good == consumer.good]


def usable_powers(race: Race, player: Player) -> list[Consumer]:
    goods, usable = len(player.goods), []
    for consumer in race.empire(player).consume:
        if (
            consumer.fewest_goods <= goods
            and consumer.key not in player.used
            and _can_act(race, player, consumer)
        ):
            usable.append(consumer)
    return usable


def _can_act(race: Race, player: Player, consumer: Consumer) -> bool:
    """For a player with enough goods, if their kinds are ignored."""
    if consumer.all_different:
        return len({race.cards[world].good for world in player.goods}) >= consumer.fewest_goods
    if consumer.good is not None:
        return len(goods_for(race, player, consumer)) >= consumer.fewest_goods
    return bool(player.hand) or not consumer.from_hand


@step
def trade(race: Race, flow: Flow, seat: Seat) -> Steps:
    """The Trade bonus: sell one good before consuming."""
    if not race.players[seat].goods:
        return [consume(seat)]
    return [_sell(race, flow, seat, None, with_trade_powers=True), consume(seat)]


@step
def consume(race: Race, flow: Flow, seat: Seat) -> Steps:
    """Use one power, then look again. A player may stop only when the powers left are optional."""
    player = race.players[seat]
    consumers, options = flow.once(_consume_options, race, player)
    option = flow.ask_openly(seat, "consume", options)
    if option == PASS:
        player.used = ()
        return ()
    consumer = consumers[options.index(option)]
    following = _use(race, flow, seat, consumer)
    player.used += (consumer.key,)
    return [*following, consume(seat)]


def _consume_options(race: Race, player: Player) -> tuple[list[Consumer], list[str]]:
    consumers, options, may_stop = usable_powers(race, player), [], True
    for consumer in consumers:
        options.append(f"power:{consumer.key}")
        may_stop &= consumer.from_hand
    return consumers, [*options, PASS] if may_stop else options


def _use(race: Race, flow: Flow, seat: Seat, consumer: Consumer) -> list[Step]:
    player, power, card = race.players[seat], consumer.power, consumer.card
    match power:
        case p.Goods():
            worlds = _pick_goods(race, flow, seat, consumer, power.up_to)
            vp, cards = power.vp * len(worlds), power.cards * len(worlds)
        case p.GoodsSet():
            pick = _pick_different_goods if power.all_different else _pick_goods
            worlds = pick(race, flow, seat, consumer, power.count)
            vp, cards = power.vp, 0
        case p.AllGoods():
            worlds = goods_for(race, player, consumer)
            vp, cards = len(worlds) - 1, 0
        case p.HandCards():
            _consume_hand_cards(race, flow, seat, card, power)
            return []
        case p.Draw():
            return [deck.draw_cards(seat, power.n, card)]
        case p.Gamble():
            guesses = [f"guess:{number}" for number in range(power.lowest, power.highest + 1)]
            player.guess = int(flow.ask(seat, "gamble", guesses, card=card).removeprefix("guess:"))
            return [gamble(seat)]
        case p.Sell():
            return [_sell(race, flow, seat, card, with_trade_powers=power.with_trade_powers)]
    vp *= 2 if "consume_x2" in player.actions else 1
    deck.discard_goods(race, player, worlds)
    _give_chips(race, player, vp)
    flow.tell(
        "consumed", seat=seat, card=card, position=consumer.position, worlds=worlds, count=len(worlds), vp=vp
    )
    return [deck.draw_cards(seat, cards, card)] if cards else []


def _pick_goods(race: Race, flow: Flow, seat: Seat, consumer: Consumer, count: int) -> list[CardId]:
    worlds = goods_for(race, race.players[seat], consumer)
    return flow.pick(seat, "goods", "good", worlds, count, card=consumer.card, position=consumer.position)


def _pick_different_goods(race: Race, flow: Flow, seat: Seat, consumer: Consumer, count: int) -> list[CardId]:
    cards = race.cards
    worlds = sorted(race.players[seat].goods)
    picked: list[CardId] = []
    while len(worlds) > (left := count - len(picked)) > 0:
        about = {"card": consumer.card, "position": consumer.position, "left": left, "picked": tuple(picked)}
        world = flow.ask(seat, "goods", [f"good:{it}" for it in worlds], **about).removeprefix("good:")
        picked.append(world)
        worlds = [other for other in worlds if cards[other].good != cards[world].good]
    return picked + worlds[:left]


def _sell(race: Race, flow: Flow, seat: Seat, card: CardId | None, *, with_trade_powers: bool) -> Step:
    player = race.players[seat]
    about = {"card": card, "with_trade_powers": with_trade_powers}
    [world] = flow.pick(seat, "sell", "good", sorted(player.goods), 1, **about)
    price = sale_price(race, player, world, with_trade_powers=with_trade_powers)
    deck.discard_goods(race, player, [world])
    flow.tell("sold", seat=seat, card=card, world=world, good=race.cards[world].good, count=price)
    return deck.draw_cards(seat, price, card)


def _consume_hand_cards(race: Race, flow: Flow, seat: Seat, card: CardId, power: p.HandCards) -> None:
    player = race.players[seat]
    hand = player.hand.copy()
    picked: list[CardId] = []
    while hand and len(picked) < power.up_to:
        options = [f"discard:{it}" for it in dict.fromkeys(hand)] + [PASS]
        option = flow.ask(
            seat, "hand_cards", options, card=card, left=power.up_to - len(picked), picked=(*picked,)
        )
        if option == PASS:
            break
        picked.append(option.removeprefix("discard:"))
        hand.remove(picked[-1])
    deck.discard_from_hand(player, picked)
    vp = power.vp * len(picked)
    _give_chips(race, player, vp)
    flow.confide("consumed_cards", seat, {"cards": picked}, seat=seat, card=card, count=len(picked), vp=vp)


def _give_chips(race: Race, player: Player, vp: int) -> None:
    """The pool may be overdrawn: nobody goes short."""
    player.chips += vp
    race.pool -= vp


@step.drawing
def gamble(race: Race, flow: Flow, seat: Seat) -> Steps:
    player = race.players[seat]
    guess, player.guess = player.guess, None
    for card in deck.take(race, flow, 1):
        hit = race.cards[card].number == guess
        deck.add(player.hand if hit else race.open_discards, [card])
        if hit:
            player.shown = tuple(sorted((*player.shown, card)))
        flow.reveal("gambled", seat=seat, guess=guess, card=card, hit=hit)
    return ()
