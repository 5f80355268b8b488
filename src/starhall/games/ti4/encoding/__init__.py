"""Twilight Imperium in numbers, for the learning libraries."""

from starhall.games.ti4.encoding.actions import ACTIONS, SPARE
from starhall.games.ti4.encoding.hints import CONTEXT, KINDS, VIEW
from starhall.kernel.encoding import Scheme

VERSION = 1


def scheme(pack: None) -> Scheme:
    return Scheme(version=VERSION, actions=ACTIONS, spare=SPARE, kinds=KINDS, view=VIEW, context=CONTEXT)
