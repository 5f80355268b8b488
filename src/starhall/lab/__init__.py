"""Tools for research. What is exported here is public; the rest is private."""

from starhall.lab.adapters import encoding_of, openspiel_game, pettingzoo_env
from starhall.lab.records import Record, read_records

__all__ = ["Record", "encoding_of", "openspiel_game", "pettingzoo_env", "read_records"]
