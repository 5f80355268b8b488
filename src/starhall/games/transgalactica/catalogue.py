"""The components for clients to draw, with their help ready in every language."""

from functools import lru_cache

from msgspec import Struct

from starhall.games.transgalactica.components.box import Ref, open_box
from starhall.games.transgalactica.components.effects import ACTIONS, Action, Effect, Resource
from starhall.games.transgalactica.components.pack import Components
from starhall.games.transgalactica.words.help import Help, HelpWriter


class Phrase(Struct, frozen=True):
    """Effects that a prompt offers as a choice, or for a price."""

    effects: tuple[Effect, ...]
    text: dict[str, str]
    """By language."""


class Catalogue(Struct, frozen=True):
    pack: Components
    actions: tuple[Action, ...]
    yields: dict[str, tuple[Resource, ...]]
    """By planet: what an outpost there can collect."""
    phrases: tuple[Phrase, ...]
    help: dict[str, dict[Ref, Help]]
    """By language."""


@lru_cache(maxsize=16)
def catalogue(pack: str | None) -> Catalogue:
    # Imported late: a game that is only played needs no language.
    from starhall.kernel.language import LANGUAGES, phrasebook

    box = open_box(pack)
    writers = {language: HelpWriter(phrasebook(language), box) for language in LANGUAGES}
    phrases = tuple(
        Phrase(it, {language: writer.effects.sentence(it) for language, writer in writers.items()})
        for it in box.phrases
    )
    helps = {language: {it: writer.help(it) for it in writer.refs} for language, writer in writers.items()}
    return Catalogue(box.pack, ACTIONS, box.yields, phrases, helps)
