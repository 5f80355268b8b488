"""Race's `hard`: a network judges the position that each choice leads to.

It thinks in a compact model of the game, a row of numbers a player. The model is plain Python here, and is
written so that Numba can compile it for training, which needs hundreds of thousands of games.
"""
