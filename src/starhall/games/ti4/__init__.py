"""Twilight Imperium, fourth edition: the base game."""

from starhall.games.ti4 import abilities  # noqa: F401  Importing the abilities declares them.
from starhall.games.ti4.asides import ASIDES
from starhall.games.ti4.audit import audit
from starhall.games.ti4.components.box import CATALOGUE
from starhall.games.ti4.components.records import Catalogue
from starhall.games.ti4.redeal import redeal, reshuffle
from starhall.games.ti4.refusals import explain
from starhall.games.ti4.setup import set_up
from starhall.games.ti4.state import Imperium, ImperiumOptions, step
from starhall.games.ti4.victory import result
from starhall.games.ti4.view import view, view_from
from starhall.games.ti4.view_records import ImperiumView
from starhall.kernel.rules import Rules

RULES = Rules(
    id="ti4",
    name="Twilight Imperium",
    package=__name__,
    player_counts=range(3, 7),
    options_type=ImperiumOptions,
    state_type=Imperium,
    view_type=ImperiumView,
    steps=step,
    set_up=set_up,
    view=view,
    view_from=view_from,
    redeal=redeal,
    reshuffle=reshuffle,
    audit=audit,
    result=result,
    asides=ASIDES,
    explain=explain,
    catalogue_type=Catalogue,
    catalogue=lambda options: CATALOGUE,
    tools={
        "encoding": f"{__name__}.encoding:scheme",
        "orders": f"{__name__}.orders:ORDERS",
        "narrator": f"{__name__}.words.narrator:ImperiumNarrator",
        "starts": f"{__name__}.words.starts",
        "odds": f"{__name__}.odds.oddsmaker:ODDSMAKER",
        "preview": f"{__name__}.preview:preview",
        "tutorial": f"{__name__}.tutorial:TUTORIAL",
    },
)
