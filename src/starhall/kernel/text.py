"""Text as people save and type it."""

import codecs
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches

FLAG_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def decode_text(data: bytes) -> str:
    """Windows editors and shells add a byte order mark, or write UTF-16."""
    utf16 = bytes(data[:2]) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return str(data, "utf-16" if utf16 else "utf-8-sig")


def plain_letters(text: str) -> str:
    """Without case, punctuation or Polish accents: for matching a typed name."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    return "".join(letter for letter in letters if letter.isalnum())


def names_containing(typed: str, known: Collection[str]) -> list[str]:
    """Both are `plain_letters`. Three letters or fewer would be found in too many."""
    return [it for it in known if typed in it] if len(typed) > 3 else []


def likely_names(typed: str, known: Collection[str]) -> list[str]:
    """What a name that is not known may have meant: those that contain it, or else the closest."""
    return names_containing(typed, known) or get_close_matches(typed, known, 1)


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]
