"""Tools for research. What is exported here is public; the rest is private."""

from starhall.lab.adapters import encoding_of, openspiel_game, pettingzoo_env

__all__ = ["encoding_of", "openspiel_game", "pettingzoo_env"]
