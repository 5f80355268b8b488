"""Text files as people save them."""

import codecs


def decode_text(data: bytes) -> str:
    """Windows editors and shells add a byte order mark, or write UTF-16."""
    utf16 = bytes(data[:2]) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return str(data, "utf-16" if utf16 else "utf-8-sig")
