"""The abilities of unit upgrades that their stat blocks cannot state."""

from starhall.games.ti4.ability import Use, must
from starhall.games.ti4.components.records import Dice
from starhall.games.ti4.galaxy import home_system
from starhall.games.ti4.placing import building_sites, place
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.tactical.dice import volley
from starhall.kernel.flow import Flow
from starhall.kernel.steps import Steps


def revives(block: str, on: int) -> None:
    """Infantry of this stat block that are destroyed may come back at home on their owner's next turn."""

    def save(game: Imperium, flow: Flow, use: Use) -> Steps:
        rolls = [("infantry", Dice(on, use.trigger.count))]
        game.players[use.seat].reviving += volley(flow, use.seat, use.trigger.area, block, rolls)
        return []

    def send_home(game: Imperium, flow: Flow, use: Use) -> Steps:
        player = game.players[use.seat]
        sites = [f"planet:{it}" for it in building_sites(game, use.seat, "infantry", home_system(player))]
        about = {"source": block, "number": 0, "picked": ()}
        planet = flow.ask_openly(use.seat, "target", sites, **about).partition(":")[2] if sites else None
        number, player.reviving = player.reviving, 0
        flow.tell("revived", seat=use.seat, count=number, planet=planet)  # With no home planet, CAR-15.
        return [place(use.seat, planet, "infantry", number)] if planet else []

    save.__name__, send_home.__name__ = f"{block}_saved", f"{block}_sent_home"
    must(block, "after_unit_destroyed", when=lambda game, use: use.trigger.subject == "infantry", quiet=True)(
        save
    )
    must(block, "start_turn", when=lambda game, use: game.players[use.seat].reviving, quiet=True)(send_home)


revives("infantry_2", on=6)
