"""Elimination. It is checked once an action or an agenda is over, so nobody leaves in the middle of one."""

from starhall.games.ti4.components.box import GROUND_FORCES
from starhall.games.ti4.hands import discard, hand, scored_secrets
from starhall.games.ti4.laws import discard_law
from starhall.games.ti4.notes import retire_notes
from starhall.games.ti4.politics import pass_speaker_left
from starhall.games.ti4.seats import clockwise
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import POOLS, Imperium, Player, Secrets, minus, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Step, Steps


def is_finished(player: Player) -> bool:
    """ELI-1."""
    if player.planets:
        return False
    units = sheet(player).units
    return not any(
        it in GROUND_FORCES or units[it].production for here in player.units.values() for it in here
    )


@step
def eliminate(game: Imperium, flow: Flow) -> Steps:
    losses: list[Step] = []
    for seat in clockwise(game):
        if is_finished(game.players[seat]):
            flow.tell("eliminated", seat=seat)
            losses += retire_notes(game, flow, seat)
            _leave(game, flow, seat)
    return losses


def _leave(game: Imperium, flow: Flow, seat: Seat) -> None:
    """ELI-2 and ELI-3. The seat keeps its number, and its points for the record."""
    discard(game, flow, seat, hand(game, seat))
    for name, law in sorted(game.laws.items()):
        if law.seat == seat:
            discard_law(game, flow, name)
    player, secrets = game.players[seat], scored_secrets(game, seat)
    game.secret_deck = sorted((*game.secret_deck, *game.secrets[seat].objectives, *secrets))
    game.secrets[seat] = Secrets()
    game.players[seat] = Player(
        player.faction,
        pools=dict.fromkeys(POOLS, 0),
        passed=True,
        eliminated=True,
        points=player.points,
        scored=minus(player.scored, *secrets),
    )
    game.effects = tuple(it for it in game.effects if it.seat != seat)
    game.offers = tuple(it for it in game.offers if seat not in (it.seat, it.partner))
    if game.initiative_zero == seat:
        game.initiative_zero = None
    if game.speaker == seat:
        pass_speaker_left(game, flow)
