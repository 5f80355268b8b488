"""Finding a card from what a person typed."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher, get_close_matches
from itertools import accumulate, takewhile

from starhall.games.rftg.components.cards import Card, Cards
from starhall.kernel.errors import StarhallError, quoted
from starhall.kernel.records import message
from starhall.kernel.text import names_containing, plain_letters

_MOST_WORDS = 6
_CLOSE = 0.8


def _known(cards: Cards) -> dict[str, Card]:
    return {plain_letters(text): card for card in cards.values() for text in (card.id, card.name)}


def _likeness(text: str, known: dict[str, Card]) -> float:
    if text in known:
        return 1.0
    close = get_close_matches(text[:100], known, n=1, cutoff=_CLOSE)
    return SequenceMatcher(None, text, close[0]).ratio() if close else 0.0


def split_names(cards: Cards, typed: Sequence[str]) -> Iterator[str]:
    """A name for each card, also from a list with commas, or from names that a shell split into words."""
    known = _known(cards)
    words = [part.strip() for text in typed for part in text.split(",") if part.strip()]
    while words:
        rest = takewhile(lambda word: plain_letters(word) not in known, words[1:_MOST_WORDS])
        runs = accumulate(map(plain_letters, (words[0], *rest)))
        likeness = [_likeness(run, known) for run in runs]
        length = likeness.index(max(likeness)) + 1 if max(likeness) >= _CLOSE else 1
        yield " ".join(words[:length])
        del words[:length]


def find_card(cards: Cards, typed: str) -> Card:
    """By id or name, whatever the case, spacing and punctuation. A misspelling gets a suggestion."""
    known = _known(cards)
    wanted = plain_letters(typed)[:100]
    if wanted in known:
        return known[wanted]
    close = (
        get_close_matches(wanted, known, n=1, cutoff=_CLOSE)
        or names_containing(wanted, known)[:4]
        or get_close_matches(wanted, known, n=1)
    )
    likely = ", ".join(known[name].name for name in close) or None
    raise StarhallError(message("rftg-unknown-card", card=quoted(typed), likely=likely))
