"""Finding a card from what a person typed."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from starhall.games.rftg.components.cards import Card, Cards
from starhall.kernel.errors import StarhallError, quoted
from starhall.kernel.records import message

_MOST_WORDS = 6


def _plain(text: str) -> str:
    return "".join(letter for letter in text.casefold() if letter.isalnum())


def _known(cards: Cards) -> dict[str, Card]:
    return {_plain(text): card for card in cards.values() for text in (card.id, card.name)}


def split_names(cards: Cards, typed: Sequence[str]) -> Iterator[str]:
    """A name for each card, also from a list with commas, or from names that a shell split into words."""
    known = _known(cards)
    words = [part.strip() for text in typed for part in text.split(",") if part.strip()]
    while words:
        length = next((n for n in range(_MOST_WORDS, 1, -1) if _plain("".join(words[:n])) in known), 1)
        yield " ".join(words[:length])
        del words[:length]


def find_card(cards: Cards, typed: str) -> Card:
    """By id or name, whatever the case, spacing and punctuation. A misspelling gets a suggestion."""
    known = _known(cards)
    wanted = _plain(typed)[:100]
    if wanted in known:
        return known[wanted]
    containing = [name for name in known if len(wanted) > 3 and wanted in name]
    close = (
        get_close_matches(wanted, known, n=1, cutoff=0.8)
        or containing[:4]
        or get_close_matches(wanted, known, n=1)
    )
    likely = ", ".join(known[name].name for name in close) or None
    raise StarhallError(message("rftg-unknown-card", card=quoted(typed), likely=likely))
