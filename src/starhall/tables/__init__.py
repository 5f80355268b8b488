"""A game with people at it: seats, history, undo, storage, and the bots that fill the other chairs."""
