"""Transgalactica."""

from starhall.games.transgalactica.audit import audit
from starhall.games.transgalactica.catalogue import Catalogue, catalogue
from starhall.games.transgalactica.quotes import explain
from starhall.games.transgalactica.scoring import result
from starhall.games.transgalactica.setup import redeal, set_up
from starhall.games.transgalactica.state import Galaxy, GalaxyOptions, step
from starhall.games.transgalactica.turns import asides, take_aside
from starhall.games.transgalactica.view import GalaxyView, view, view_from
from starhall.kernel.rules import Asides, Rules

RULES = Rules(
    id="transgalactica",
    name="Transgalactica",
    package=__name__,
    player_counts=range(2, 6),
    options_type=GalaxyOptions,
    state_type=Galaxy,
    view_type=GalaxyView,
    steps=step,
    set_up=set_up,
    view=view,
    view_from=view_from,
    redeal=redeal,
    audit=audit,
    result=result,
    asides=Asides(options=asides, take=take_aside),
    explain=explain,
    catalogue_type=Catalogue,
    catalogue=lambda options: catalogue(options.pack),
    tools={
        "encoding": f"{__name__}.encoding:scheme",
        "orders": f"{__name__}.orders:ORDERS",
        "narrator": f"{__name__}.words.narrator:GalaxyNarrator",
        "pad": f"{__name__}.words.pad:pad",
        "starts": f"{__name__}.words.starts",
        "tutorial": f"{__name__}.tutorial:TUTORIAL",
    },
)
