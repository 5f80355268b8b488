"""Twilight Imperium in words, for the terminal."""
