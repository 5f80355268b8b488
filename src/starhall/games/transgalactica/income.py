"""The income phase (rulebook, "Faza dochodów"; T14 to T16)."""

from starhall.games.transgalactica.components.effects import ITEMS, TRACKS, Effect
from starhall.games.transgalactica.rewards import Payout, added_up, give, pick_resources, resolve
from starhall.games.transgalactica.standing import level, planets
from starhall.games.transgalactica.state import Galaxy, Player, Stock, step
from starhall.games.transgalactica.tracks import unlocked_fleet
from starhall.kernel.flow import Flow
from starhall.kernel.steps import Step, Steps, together

SOURCE = "phase:income"


def income_payouts(game: Galaxy, player: Player) -> list[Payout]:
    """What the next income would pay, once, if nothing changed."""
    box, panel, politics = game.box, game.box.panel, level(game, player, "politics")
    payouts: list[Payout] = [
        (f"track:{it}", box.tracks[it].spaces[player.levels[it] - 1].income)
        for it in TRACKS
        if player.levels[it]
    ]
    for pirate, need in zip(player.pirates, panel.income_track.pirate_slots_need_politics, strict=False):
        if need <= politics:
            payouts.append((f"pirate:{pirate}", (Effect(do="gain", vp=box.pirates[pirate].vp),)))
    fleet = zip(unlocked_fleet(game, player), panel.income_track.fleet_slots_need_politics, strict=False)
    payouts += [(f"fleet:{it}", box.fleet[it].effects) for it, need in fleet if need <= politics]
    payouts += [("board:outposts", it.income) for it in panel.outposts.spaces[: len(player.outposts)]]
    aboard = player.crew + (player.lieutenant != "none")
    payouts += [("board:crew", it.income_if_empty) for it in panel.crew.spaces[aboard:]]
    if game.captains < 3:
        payouts.append(("board:crew", panel.crew.empty_third_captain_income))
    payouts += [(f"planet:{it.id}", it.effects) for it in planets(game, player) if it.type == "wild"]
    return [it for it in payouts if it[1]]


@step
def pay_income(game: Galaxy, flow: Flow) -> Steps:
    """All pick their resources at once. What could take a token from another comes in priority order."""
    game.stage = "income"
    picking: dict[int, Step] = {}
    later: list[Step] = []
    for seat in game.order:
        player = game.players[seat]
        for source, power in game.powers(player).get("refill_empty_stock", ()):
            refill = (power.amount * (it in power.items and not getattr(player, it)) for it in ITEMS)
            give(game, flow, seat, source, Stock(*refill))
        stock, picks, vp, others = added_up(income_payouts(game, player) * (1 + player.double_income))
        player.double_income = False
        give(game, flow, seat, SOURCE, stock, vp)
        if picks:
            picking[seat] = pick_resources(seat, picks, SOURCE)
        later += [it for source, effects in others for it in resolve(seat, effects, source)]
    return [together(picking), *later] if picking else later
