"""Race for the Galaxy: the base game, in both editions."""

from starhall.games.rftg.audit import audit
from starhall.games.rftg.components.cards import Catalogue, catalogue
from starhall.games.rftg.redeal import redeal, reshuffle
from starhall.games.rftg.refusals import explain
from starhall.games.rftg.scoring import result
from starhall.games.rftg.setup import set_up
from starhall.games.rftg.state import Race, RaceOptions, step
from starhall.games.rftg.view import RaceView, view
from starhall.kernel.rules import Rules

RULES = Rules(
    id="rftg",
    name="Race for the Galaxy",
    package=__name__,
    player_counts=range(2, 5),
    options_type=RaceOptions,
    state_type=Race,
    view_type=RaceView,
    steps=step,
    set_up=set_up,
    view=view,
    redeal=redeal,
    reshuffle=reshuffle,
    audit=audit,
    result=result,
    explain=explain,
    catalogue_type=Catalogue,
    catalogue=lambda options: catalogue(options.edition),
    tools={
        "encoding": f"{__name__}.encoding:scheme",
        "narrator": f"{__name__}.words.narrator:RaceNarrator",
        "pad": f"{__name__}.words.pad:pad",
        "starts": f"{__name__}.words.starts",
        "score": f"{__name__}.words.score:score",
        "tutorial": f"{__name__}.tutorial:TUTORIAL",
    },
)
