"""A toy game that uses what Race does not: dice, reaction windows, asides and unwinding.

Everyone bids coins in secret. Each then attacks the next seat, who may be saved by anyone's shield, which
may itself be broken by another. Coins can be offered at any time, and a third seat may rob the gift. With
`aimed`, a shield is held high or low before anyone learns of it.
"""

from msgspec import Struct

from starhall import Result
from starhall.kernel.flow import Flow
from starhall.kernel.options import Options
from starhall.kernel.records import OFFER, Prompt, Seat
from starhall.kernel.rules import Asides, Rules
from starhall.kernel.steps import StepBook, Steps, together

CARDS = ("dud",) * 6 + ("shield",) * 6
COINS = 3
WINNING_POINTS = 4
OFFERS_A_ROUND = 2


class DuelOptions(Options, frozen=True, kw_only=True):
    aimed: bool = False


class Duellist(Struct):
    hand: list[str] = []
    coins: int = COINS
    points: int = 0
    bid: int | None = None
    offer_to: int | None = None
    offers_made: int = 0


class Duel(Struct):
    options: DuelOptions
    players: list[Duellist]
    deck: list[str]
    played: list[str] = []
    bank: int = 0
    round: int = 0
    shielded: bool = False
    gift_to: int | None = None


class DuelView(Struct):
    round: int
    played: list[str]
    shielded: bool
    gift_to: int | None
    players: list[tuple[int, int, int, bool, int | None, int]]
    hand: list[str] | None
    bid: int | None


step = StepBook[Duel]()


def set_up(players, options):
    return Duel(options, [Duellist() for _ in range(players)], list(CARDS)), [begin_round()]


@step
def begin_round(duel: Duel, flow: Flow) -> Steps:
    if duel.round == duel.options.max_rounds:
        return ()
    duel.round += 1
    for player in duel.players:
        player.offer_to, player.offers_made = None, 0
    seats = range(len(duel.players))
    return [together({it: bid(it) for it in seats}), show_bids(), *map(attack, seats), begin_round()]


@step
def bid(duel: Duel, flow: Flow, seat: Seat) -> Steps:
    player = duel.players[seat]
    player.bid = len(flow.pick(seat, "bid", "bid", ["low", "higher"], 1)[0])
    return [draw(seat)]


@step.drawing
def draw(duel: Duel, flow: Flow, seat: Seat) -> Steps:
    if duel.deck:
        card = flow.chance.take(duel.deck)
        duel.players[seat].hand = sorted([*duel.players[seat].hand, card])
        flow.confide("drew", seat, {"card": card}, seat=seat)
    return ()


@step
def show_bids(duel: Duel, flow: Flow) -> Steps:
    flow.reveal("bids", bids=[player.bid for player in duel.players])
    for player in duel.players:
        player.bid = None
    return ()


@step
def attack(duel: Duel, flow: Flow, seat: Seat) -> Steps:
    player = duel.players[seat]
    spent = int(flow.ask(seat, "spend", [f"spend:{n}" for n in range(player.coins + 1)]).partition(":")[2])
    flow.ask(seat, "confirm", ["charge", "advance"], spent=spent)
    player.coins -= spent
    duel.bank += spent
    flow.tell("attacked", seat=seat, spent=spent)
    return [react(seat), check_shield(), roll(seat, spent), end_attack()]


@step
def react(duel: Duel, flow: Flow, actor: Seat) -> Steps:
    """To an attack, or to the shield that was just played."""
    reactions = {
        seat: ["play:shield"] * ("shield" in player.hand)
        for seat, player in enumerate(duel.players)
        if seat != actor and player.hand
    }
    reaction = flow.window("when_shield_played" if duel.shielded else "before_roll", reactions)
    if reaction is None:
        return ()
    seat, _ = reaction
    if duel.options.aimed:
        flow.ask_unseen(seat, "aim", ["aim:high", "aim:low"])
    duel.players[seat].hand.remove("shield")
    duel.played.append("shield")
    duel.shielded = not duel.shielded
    flow.reveal("shield", seat=seat)
    return [react(seat)] if duel.shielded else []


@step
def check_shield(duel: Duel, flow: Flow) -> Steps:
    if duel.shielded:
        flow.unwind(to=end_attack)
    return ()


@step
def roll(duel: Duel, flow: Flow, seat: Seat, spent: int) -> Steps:
    die = flow.chance.roll(6)
    flow.reveal("rolled", seat=seat, die=die)
    duel.players[seat].points += die + spent >= 4
    if duel.players[seat].points == WINNING_POINTS:
        flow.unwind()
    return ()


@step
def end_attack(duel: Duel, flow: Flow) -> Steps:
    duel.shielded = False
    return ()


def asides(duel, seat):
    player, others = duel.players[seat], [it for it in range(len(duel.players)) if it != seat]
    if duel.gift_to is not None:
        return []
    offers = [f"offer:{it}" for it in others if player.coins and player.offers_made < OFFERS_A_ROUND]
    return offers + answers(duel, seat)


def answers(duel, seat):
    givers = [it for it, player in enumerate(duel.players) if player.offer_to == seat and player.coins]
    return [f"{verb}:{it}" for it in givers for verb in ("accept", "decline") if duel.gift_to is None]


def awaiting(duel, seat):
    options = answers(duel, seat)
    return Prompt(seat, OFFER, tuple(options)) if options else None


def take_aside(duel, flow, seat, option):
    verb, _, other = option.partition(":")
    if verb == "offer":
        duel.players[seat].offer_to = int(other)
        duel.players[seat].offers_made += 1
        flow.tell("offered", seat=seat, to=int(other))
        return ()
    giver = duel.players[int(other)]
    if verb == "decline":
        giver.offer_to = None
        return ()
    giver.offer_to, giver.coins, duel.gift_to = None, giver.coins - 1, seat
    return [rob(next((it for it in range(len(duel.players)) if it not in (seat, int(other))), seat))]


@step
def rob(duel: Duel, flow: Flow, seat: Seat) -> Steps:
    robbed = flow.ask(seat, "rob", ["rob", "spare"]) == "rob"
    duel.players[seat if robbed else duel.gift_to].coins += 1
    duel.gift_to = None
    return ()


def view(duel, seat):
    players = [
        (len(it.hand), it.coins, it.points, it.bid is not None, it.offer_to, it.offers_made)
        for it in duel.players
    ]
    own = (None, None) if seat is None else (duel.players[seat].hand.copy(), duel.players[seat].bid)
    return DuelView(duel.round, duel.played.copy(), duel.shielded, duel.gift_to, players, *own)


def redeal(duel, seat, chance):
    rivals = [player for other, player in enumerate(duel.players) if other != seat]
    duel.deck = sorted(duel.deck + [card for rival in rivals for card in rival.hand])
    for rival in rivals:
        rival.hand = sorted(chance.take(duel.deck) for _ in rival.hand)
        if rival.bid is not None:
            rival.bid = chance.choice([3, 6])


def audit(duel):
    cards = sorted(duel.deck + duel.played + [card for player in duel.players for card in player.hand])
    coins = duel.bank + sum(player.coins for player in duel.players) + (duel.gift_to is not None)
    return ["cards"] * (tuple(cards) != CARDS) + ["coins"] * (coins != COINS * len(duel.players))


def result(duel):
    scores = [player.points for player in duel.players]
    winners = [seat for seat, points in enumerate(scores) if points == max(scores)]
    ending = "points" if max(scores) == WINNING_POINTS else "round_limit"
    return Result(scores, winners, [ending], [{} for _ in scores])


class Narrator:
    def __init__(self, say, options, names, seat):
        pass

    def table(self, view):
        return f"Round {view.round}"

    def event(self, event):
        return event.key.capitalize()

    def prompt(self, prompt):
        return f"Asked: {prompt.kind.replace('_', ' ')}"

    def option(self, view, prompt, option):
        return option

    def aside(self, view, option):
        return f"aside {option}"

    def result(self, result):
        return str(result.scores)


DUEL = Rules(
    id="duel",
    name="Duel",
    package=__package__,
    player_counts=range(2, 5),
    options_type=DuelOptions,
    state_type=Duel,
    view_type=DuelView,
    steps=step,
    set_up=set_up,
    view=view,
    redeal=redeal,
    audit=audit,
    result=result,
    tools={"narrator": f"{__name__}:Narrator"},
    asides=Asides(options=asides, take=take_aside, awaiting=awaiting),
)
