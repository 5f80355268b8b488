"""The checks that every game must pass. A game is put through them by being registered."""
