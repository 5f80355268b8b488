"""Tuples of components, as the games' states hold them."""


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    """Less the first copy of `item`, which must be there."""
    at = items.index(item)
    return items[:at] + items[at + 1 :]
