"""All that a seat may do unasked."""

from starhall.games.ti4 import showing, transactions
from starhall.games.ti4.aside_refusals import explain_aside
from starhall.games.ti4.state import Imperium
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.rules import Asides
from starhall.kernel.steps import Steps


def options(game: Imperium, seat: Seat) -> list[str]:
    return transactions.options(game, seat) + showing.options(game, seat)


def take(game: Imperium, flow: Flow, seat: Seat, option: str) -> Steps:
    subject = showing if option.partition(":")[0] in showing.VERBS else transactions
    steps: Steps = subject.take(game, flow, seat, option)
    return steps


ASIDES = Asides(
    options=options,
    take=take,
    awaiting=transactions.awaiting,
    with_text=(transactions.REMARK,),
    explain=explain_aside,
)
