"""Packs: a game's components as data, which the owner of a box can correct."""
