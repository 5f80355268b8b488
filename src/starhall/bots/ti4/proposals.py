"""Making offers. A bot cannot recall a refusal, so it offers only at moments that come about once a round."""

from collections.abc import Iterator

from starhall.bots.ti4 import trade  # noqa: F401  Importing it declares the answer to an offer.
from starhall.bots.ti4.answering import noun
from starhall.bots.ti4.council import best_ballot, is_first_agenda, outlook, yet_to_vote
from starhall.bots.ti4.danger import cannon_fire
from starhall.bots.ti4.notes import SUPPORT, note_worth, parting_cost
from starhall.bots.ti4.position import Position
from starhall.bots.ti4.purse import spare_goods
from starhall.bots.ti4.sorties import best_sortie
from starhall.bots.ti4.turns import chosen_action
from starhall.games.ti4 import transactions
from starhall.games.ti4.agenda_phase import votes_available
from starhall.games.ti4.components.box import NOTES, SYSTEMS
from starhall.games.ti4.deals import HOLD_FIRE, promises
from starhall.games.ti4.notes import in_hand, kind_of, known_in_hand, owner_of
from starhall.games.ti4.state import Goods, Offer
from starhall.kernel.records import PASS, Prompt, Seat

MOST_FOR_A_VOTE = 3
SUPPORT_ROUND = 4


def _swaps(at: Position, partners: list[Seat]) -> Iterator[Offer]:
    """Commodities one for one, which turns both lots into trade goods. None are promised twice."""
    left = at.me.commodities - sum(it.gives.commodities for it in at.game.offers if it.seat == at.seat)
    for other in sorted(partners, key=lambda it: at.enmity(it) - 0.1 * at.game.players[it].commodities):
        number = min(left, at.game.players[other].commodities)
        if number > 0 and at.lacks(other) > 2:
            yield Offer(at.seat, other, Goods(commodities=number), Goods(commodities=number))


def _note_deal(at: Position) -> Offer | None:
    """Support for support, once in a game, or else the bot's faction note to whoever would pay most."""
    held, reachable = in_hand(at.game, at.seat), transactions.partners(at.game, at.seat)
    if at.game.round == SUPPORT_ROUND and (own := f"{SUPPORT}:{at.seat}") in held:
        able = [it for it in reachable if f"{SUPPORT}:{it}" in known_in_hand(at.game, it, at.seat)]
        if able and at.scores[ally := min(able, key=lambda it: at.scores[it])] <= at.scores[at.seat] + 1:
            return Offer(at.seat, ally, Goods(note=own), Goods(note=f"{SUPPORT}:{ally}"))
    sales = []
    for note in (it for it in held if owner_of(it) == at.seat and NOTES[kind_of(it)].faction):
        for other in reachable:
            buyer = at.game.players[other]
            price = min(int(note_worth(at, note, other) - 0.4), buyer.trade_goods + buyer.commodities)
            if price > parting_cost(at, note, other) and at.lacks(other) > 3:
                commodities = min(price, buyer.commodities)
                offer = Offer(at.seat, other, Goods(note=note), Goods(price - commodities, commodities))
                sales.append((price - at.enmity(other), offer))
    return max(sales, key=lambda it: it[0])[1] if sales else None


def _payment(at: Position, price: int) -> Goods | None:
    commodities = min(price, at.me.commodities)
    return Goods(price - commodities, commodities) if price - commodities <= spare_goods(at) else None


def _tolls(at: Position, partners: list[Seat], system: str) -> Iterator[Offer]:
    """For holding fire, to a bystander whose cannons reach the system."""
    for other in partners:
        fire = cannon_fire(at, other, system)
        involved = at.rival_fleets.get(system) == other or any(
            at.holders.get(it) == other for it in SYSTEMS[system].planets
        )
        if fire and not involved and (price := _payment(at, 1 if fire <= 1.2 else 2)):
            yield Offer(at.seat, other, price, promise=HOLD_FIRE)


def _bribes(at: Position, partners: list[Seat]) -> Iterator[Offer]:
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


def _proposals(at: Position, prompt: Prompt, partners: list[Seat]) -> Iterator[Offer]:
    if prompt.kind == "action":
        first = at.level.plans and all(seat != at.seat for seat, _ in at.game.offers_made)
        deal = _note_deal(at) if first else None
        for offer in (*([deal] if deal and deal.partner in partners else []), *_swaps(at, partners)):
            # A draft that is open was begun at the right moment.
            if at.game.secrets[at.seat].draft or _is_last_call(at, prompt):
                yield offer
    elif prompt.kind == "vote":
        if at.level.plans:
            yield from _bribes(at, partners)
        if is_first_agenda(at):
            yield from _swaps(at, partners)
    elif prompt.kind == "move" and at.level.plans and not prompt.context["picked"]:
        system = prompt.context["system"]
        for offer in _tolls(at, partners, system):
            if best_sortie(at, system, prompt.context["routes"]).convoy:
                yield offer


def _is_last_call(at: Position, prompt: Prompt) -> bool:
    """The bot is about to spend its last tactic token, or to pass with some left."""
    tokens = at.me.pools["tactic"]
    if not tokens or (tokens > 1 and PASS not in prompt.options):
        return False
    action = chosen_action(at, prompt.options)
    return action == PASS or (tokens == 1 and action.startswith("activate:"))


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
    if draft.promise != offer.promise:
        pieces.append(f"promise:{offer.promise}")
    return pieces[0] if pieces else "offer"


def next_aside(at: Position, prompt: Prompt, asides: tuple[str, ...]) -> str | None:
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
    offer = next(_proposals(at, prompt, partners), None) if partners else None
    piece = offer and _next_piece(at.game.secrets[at.seat].draft, offer)
    return piece if piece in asides else None
