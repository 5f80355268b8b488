"""The game in words: help for each component, and the terminal."""
