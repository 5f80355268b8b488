"""New Frontiers, with its optional goals."""

from starhall.games.new_frontiers.audit import audit
from starhall.games.new_frontiers.catalogue import Catalogue, catalogue
from starhall.games.new_frontiers.goals import redeal, reshuffle
from starhall.games.new_frontiers.quotes import explain
from starhall.games.new_frontiers.scoring import result
from starhall.games.new_frontiers.setup import set_up
from starhall.games.new_frontiers.state import Frontiers, FrontiersOptions, step
from starhall.games.new_frontiers.view import FrontiersView, view, view_from
from starhall.kernel.rules import Rules

RULES = Rules(
    id="new_frontiers",
    name="New Frontiers",
    package=__name__,
    player_counts=range(2, 6),
    options_type=FrontiersOptions,
    state_type=Frontiers,
    view_type=FrontiersView,
    steps=step,
    set_up=set_up,
    view=view,
    view_from=view_from,
    redeal=redeal,
    reshuffle=reshuffle,
    audit=audit,
    result=result,
    explain=explain,
    catalogue_type=Catalogue,
    catalogue=lambda options: catalogue(options.pack),
    tools={
        "encoding": f"{__name__}.encoding:scheme",
        "orders": f"{__name__}.orders:ORDERS",
        "narrator": f"{__name__}.words.narrator:FrontiersNarrator",
        "pad": f"{__name__}.words.pad:pad",
        "starts": f"{__name__}.words.starts",
        "tutorial": f"{__name__}.tutorial:TUTORIAL",
    },
)
