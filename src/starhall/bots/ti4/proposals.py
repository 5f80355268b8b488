"""Making offers. A bot cannot recall a refusal, so it offers only at moments that come about once a round."""

from collections.abc import Callable, Iterator

from starhall.bots.ti4.answering import noun
from starhall.bots.ti4.council import best_ballot, is_first_agenda, outlook, yet_to_vote
from starhall.bots.ti4.danger import cannon_fire
from starhall.bots.ti4.judging import holding_worth
from starhall.bots.ti4.notes import SUPPORT, note_worth, parting_cost
from starhall.bots.ti4.position import Position
from starhall.bots.ti4.purse import spare_goods
from starhall.bots.ti4.sorties import best_sortie
from starhall.bots.ti4.trade import offer_worth
from starhall.bots.ti4.turns import chosen_action
from starhall.games.ti4 import transactions
from starhall.games.ti4.agenda_phase import votes_available
from starhall.games.ti4.components.box import NOTES, SYSTEMS
from starhall.games.ti4.deals import HOLD_FIRE, promises
from starhall.games.ti4.notes import in_hand, kind_of, known_in_hand, owner_of
from starhall.games.ti4.state import Goods, Offer, minus
from starhall.kernel.records import PASS, Prompt, Seat

MOST_FOR_A_VOTE = 3
SUPPORT_ROUND = 4
HIGHEST_PRICE = 4
CARDS_KEPT = 3


def swaps(at: Position, partners: list[Seat]) -> Iterator[Offer]:
    """Commodities one for one, which turns both lots into trade goods. None are promised twice."""
    left = at.me.commodities - sum(it.gives.commodities for it in at.game.offers if it.seat == at.seat)
    for other in sorted(partners, key=lambda it: at.enmity(it) - 0.1 * at.game.players[it].commodities):
        number = min(left, at.game.players[other].commodities)
        if number > 0 and at.lacks(other) > 2:
            yield Offer(at.seat, other, Goods(commodities=number), Goods(commodities=number))


def _alliance(at: Position, reachable: list[Seat]) -> Offer | None:
    """Support for support, with whoever has the fewest points."""
    own = f"{SUPPORT}:{at.seat}"
    able = [it for it in reachable if f"{SUPPORT}:{it}" in known_in_hand(at.game, it, at.seat)]
    if own not in in_hand(at.game, at.seat) or not able:
        return None
    ally = min(able, key=lambda it: at.scores[it])
    offer = Offer(at.seat, ally, Goods(note=own), Goods(note=f"{SUPPORT}:{ally}"))
    return offer if parting_cost(at, own, ally) < note_worth(at, f"{SUPPORT}:{ally}", at.seat) else None


def _wares(at: Position, buyer: Seat) -> Iterator[tuple[Goods, float]]:
    """With what each costs the bot: its faction's note, and an action card that it has too many to play."""
    for note in in_hand(at.game, at.seat):
        if owner_of(note) == at.seat and NOTES[kind_of(note)].faction:
            yield Goods(note=note), parting_cost(at, note, buyer)
    if len(at.hand) > CARDS_KEPT and transactions.may_trade_cards(at.game, at.seat, buyer):
        card = min(at.hand, key=lambda it: holding_worth(at, it))
        yield Goods(action_cards=(card,)), 0.6 * holding_worth(at, card)


def sale(at: Position, reachable: list[Seat]) -> Offer | None:
    """At the highest price that the bot would pay in the buyer's place."""
    sales = []
    for other in (it for it in reachable if at.lacks(it) > 3):
        buyer = Position(at.game, other, at.level, at.random)
        # Two players make one transaction in a turn, and a swap is the better one.
        for ware, cost in () if at.me.commodities and buyer.me.commodities else _wares(at, other):
            for price in range(
                min(HIGHEST_PRICE, buyer.me.trade_goods + buyer.me.commodities), int(cost), -1
            ):
                commodities = min(price, buyer.me.commodities)
                offer = Offer(at.seat, other, ware, Goods(price - commodities, commodities))
                if offer_worth(buyer, offer) > 0:
                    sales.append((price - cost - at.enmity(other), offer))
                    break
    return max(sales, key=lambda it: it[0])[1] if sales else None


def _special_offer(at: Position) -> Offer | None:
    """An alliance once in a game, and a sale in every other round."""
    if not at.level.plans or any(seat == at.seat for seat, _ in at.game.offers_made):
        return None
    reachable = transactions.partners(at.game, at.seat)
    alliance = _alliance(at, reachable) if at.game.round == SUPPORT_ROUND else None
    return alliance or (sale(at, reachable) if (at.game.round + at.seat) % 2 else None)


def _payment(at: Position, price: int) -> Goods | None:
    commodities = min(price, at.me.commodities)
    return Goods(price - commodities, commodities) if price - commodities <= spare_goods(at) else None


def tolls(at: Position, partners: list[Seat], system: str) -> Iterator[Offer]:
    """For holding fire, to a bystander whose cannons reach the system."""
    for other in partners:
        fire = cannon_fire(at, other, system)
        involved = at.rival_fleets.get(system) == other or any(
            at.holders.get(it) == other for it in SYSTEMS[system].planets
        )
        if fire and not involved and (price := _payment(at, 1 if fire <= 1.2 else 2)):
            yield Offer(at.seat, other, price, promise=HOLD_FIRE)


def bribes(at: Position, partners: list[Seat]) -> Iterator[Offer]:
    """To the one voter who could do most for an outcome that matters."""
    if any(seat == at.seat for seat, _ in at.game.offers_made):
        return
    _, outcome = best_ballot(at)
    own = votes_available(at.game, at.seat)
    for other in sorted(set(partners) & set(yet_to_vote(at)), key=lambda it: -votes_available(at.game, it))[
        :1
    ]:
        gain = outlook(at, outcome, own + votes_available(at.game, other)) - outlook(at, outcome, own)
        price = _payment(at, min(MOST_FOR_A_VOTE, int(gain / 2))) if gain >= 4 else None
        if price and f"vote:{outcome}" in promises(at.game, other):
            yield Offer(at.seat, other, price, promise=f"vote:{outcome}")


def proposals(at: Position, prompt: Prompt, partners: list[Seat]) -> Iterator[Offer]:
    if prompt.kind == "action":
        if _may_be_last_call(at, prompt):
            special = _special_offer(at)
            offers = [*([special] if special and special.partner in partners else []), *swaps(at, partners)]
            # A draft that is open was begun at the right moment.
            if offers and (at.game.secrets[at.seat].draft or _is_last_call(at, prompt)):
                yield from offers
    elif prompt.kind == "vote":
        if at.level.plans:
            yield from bribes(at, partners)
        if is_first_agenda(at):
            yield from swaps(at, partners)
    elif prompt.kind == "move" and at.level.plans and not prompt.context["picked"]:
        system = prompt.context["system"]
        for offer in tolls(at, partners, system):
            if best_sortie(at, system, prompt.context["routes"]).convoy:
                yield offer


def _may_be_last_call(at: Position, prompt: Prompt) -> bool:
    tokens = at.me.pools["tactic"]
    return tokens == 1 or (tokens > 1 and PASS in prompt.options)


def _is_last_call(at: Position, prompt: Prompt) -> bool:
    """The bot is about to spend its last tactic token, or to pass with some left."""
    action = chosen_action(at, prompt.options)
    return action == PASS or (at.me.pools["tactic"] == 1 and action.startswith("activate:"))


def _next_piece(draft: Offer | None, offer: Offer) -> str:
    if draft is None or draft.partner != offer.partner:
        return f"draft:{offer.partner}"
    pieces = []
    for verb, have, want in (("give", draft.gives, offer.gives), ("ask", draft.asks, offer.asks)):
        if (
            have.trade_goods > want.trade_goods
            or have.commodities > want.commodities
            or have.note not in (None, want.note)
        ):
            return f"draft:{offer.partner}"
        pieces += [f"{verb}:trade_good"] * (want.trade_goods - have.trade_goods)
        pieces += [f"{verb}:commodity"] * (want.commodities - have.commodities)
        pieces += [f"{verb}:note:{want.note}"] * (have.note != want.note)
        pieces += [f"{verb}:card:{card}" for card in minus(want.action_cards, *have.action_cards)]
    if draft.promise != offer.promise:
        pieces.append(f"promise:{offer.promise}")
    return pieces[0] if pieces else "offer"


def next_aside(
    at: Position,
    prompt: Prompt,
    asides: tuple[str, ...],
    propose: Callable[[Position, Prompt, list[Seat]], Iterator[Offer]] = proposals,
) -> str | None:
    """The next piece of an offer, if the bot has one to make before it answers."""
    if prompt.kind not in ("action", "vote", "move"):
        return None
    busy = {
        it.partner if it.seat == at.seat else it.seat
        for it in at.game.offers
        if at.seat in (it.seat, it.partner)
    }
    busy.update(other for seat, other in at.game.offers_made if seat == at.seat)
    partners = [int(noun(it)) for it in asides if it.startswith("draft:") and int(noun(it)) not in busy]
    offer = next(propose(at, prompt, partners), None) if partners else None
    piece = offer and _next_piece(at.game.secrets[at.seat].draft, offer)
    return piece if piece in asides else None
