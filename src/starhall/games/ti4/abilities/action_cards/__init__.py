"""The action cards, by the moment at which they are played.

A card for a window has a `when` that keeps the window shut where it could do nothing. A card that is an
action has none, since spending a turn is of use in itself (CRD-5).
"""
