"""Text as people save and type it."""

import codecs
import unicodedata


def decode_text(data: bytes) -> str:
    """Windows editors and shells add a byte order mark, or write UTF-16."""
    utf16 = bytes(data[:2]) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return str(data, "utf-16" if utf16 else "utf-8-sig")


def plain_letters(text: str) -> str:
    """Without case, punctuation or Polish accents: for matching a typed name."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    return "".join(letter for letter in letters if letter.isalnum())
