class Disagreement(Exception):
    """The engine and the record differ."""


def same(what, ours, recorded):
    if ours != recorded:
        raise Disagreement(f"{what}: the engine has {ours!r}, the record {recorded!r}")


def same_items(what, ours, recorded):
    same(what, sorted(ours, key=repr), sorted(recorded, key=repr))
