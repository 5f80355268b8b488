"""Hints during a game and a review after it, from the judgement of the `hard` bots."""
