"""The tiles, as a pack states them and as the rules read them."""
