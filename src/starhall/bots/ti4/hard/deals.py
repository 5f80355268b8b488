"""The offers that `hard` makes, and when. Beyond `normal`'s, it goes after every Support for the Throne."""

from collections.abc import Callable, Iterator

from starhall.bots.ti4.council import is_first_agenda
from starhall.bots.ti4.notes import SUPPORT, parting_cost
from starhall.bots.ti4.planets import income
from starhall.bots.ti4.position import NORMAL, Position
from starhall.bots.ti4.proposals import proposals, sale, swaps
from starhall.bots.ti4.purse import FIRST_BID, spare_goods
from starhall.bots.ti4.trade import offer_worth
from starhall.games.ti4.components.box import MECATOL_REX
from starhall.games.ti4.notes import in_hand, known_in_hand, owner_of
from starhall.games.ti4.state import Goods, Offer
from starhall.kernel.records import PASS, Prompt, Seat

FIRST_SWAP = 2
HIGHEST_BID = 14


def _standing(at: Position, seat: Seat) -> float:
    planets = at.game.players[seat].planets
    return at.scores[seat] + 1.2 * (MECATOL_REX in planets) + sum(map(income, planets)) / 8


def _is_harmless(at: Position, ally: Seat) -> bool:
    """A swap gives the ally a point too, and spares them attack, so it waits until the weak can be told."""
    stronger = sum(_standing(at, it) > _standing(at, ally) for it in at.rivals)
    return at.game.round >= FIRST_SWAP and at.lacks(ally) > 3 and stronger >= len(at.rivals) // 2


def _bids(at: Position, seller: Seat) -> Iterator[tuple[float, Offer]]:
    """For the seller's Support: with each note, the least goods that the bot would take in their place."""
    theirs = Position(at.game, seller, NORMAL, at.random)
    most = at.me.commodities + spare_goods(Position(at.game, at.seat, NORMAL, at.random))
    for note in (None, *(it for it in in_hand(at.game, at.seat) if owner_of(it) == at.seat)):
        swap = note == f"{SUPPORT}:{at.seat}"
        if not (_is_harmless(at, seller) if swap else at.game.round >= FIRST_BID):
            continue
        for price in range(min(most, HIGHEST_BID) + 1):
            commodities = min(price, at.me.commodities)
            gives = Goods(price - commodities, commodities, note=note)
            offer = Offer(at.seat, seller, gives, Goods(note=f"{SUPPORT}:{seller}"))
            if offer_worth(theirs, offer) > 0:
                cost = price * (0.5 + 0.8 * at.enmity(seller)) - 0.3 * commodities
                cost += 0.3 * at.point if swap else 0.7 * parting_cost(at, note, seller) if note else 0
                yield cost + 0.3 * at.scores[seller], offer
                break


def _support(at: Position, partners: list[Seat]) -> Offer | None:
    if any(seat == at.seat for seat, _ in at.game.offers_made):
        return None
    sellers = [it for it in partners if f"{SUPPORT}:{it}" in known_in_hand(at.game, it, at.seat)]
    cost, offer = min(
        (bid for it in sellers for bid in _bids(at, it)), key=lambda it: it[0], default=(0.0, None)
    )
    return offer if cost < at.point else None


def offers(at: Position, prompt: Prompt, partners: list[Seat], intent: Callable[[], str]) -> Iterator[Offer]:
    """A bot cannot recall a refusal, so it offers only at moments that come about once a round."""
    if prompt.kind != "action":
        if prompt.kind == "vote" and is_first_agenda(at) and (offer := _support(at, partners)):
            yield offer
        yield from proposals(at, prompt, partners)
        return
    # A draft that is open was begun at the right moment.
    drafting = at.game.secrets[at.seat].draft is not None
    if at.me.pools["tactic"] != 1 and PASS not in prompt.options:
        return
    action = "" if drafting else intent()
    if drafting or action == PASS or (at.me.pools["tactic"] == 1 and action.startswith("activate:")):
        fresh = all(seat != at.seat for seat, _ in at.game.offers_made)
        selling = fresh and (at.game.round + at.seat) % 2
        if offer := _support(at, partners) or (sale(at, partners) if selling else None):
            yield offer
        yield from swaps(at, partners)
