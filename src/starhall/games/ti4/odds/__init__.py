"""Battle odds, under the policy that docs/odds.md states.

`reading` asks a game for all that matters to a battle, as the plain data of `model`, and `exact` solves that.
`forecast` does both for a position. The calculator's battles are laid out as positions too, by `staging`.
"""
