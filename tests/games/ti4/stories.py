"""Openings that several tests share. Tile 32 (Dal Bootha and Xxehan) is next to seat 0's home."""

from dataclasses import replace

from starhall.games.ti4.components.box import FACTIONS
from tests.games.ti4.table import force, imperium


def attack(attacker, ships, defender, *dice, **table):
    """Seat 0 sends all of `ships` from home to tile 32, filling them in order. The dice are loaded first."""
    home = FACTIONS[attacker.faction].home_system
    t = imperium(replace(attacker, units={**attacker.units, home: ships}), defender, **table)
    t.dice(*dice)
    fleet, mover = force(ships), t.seats[0]
    cargo = [it for it in ("fighter", "infantry") for _ in range(fleet.pop(it, 0))]
    mover.does("activate:32")
    for piece, number in fleet.items():
        for _ in range(number):
            mover.does(f"move:{piece}:{home}")
            while cargo and f"load:{cargo[0]}:{home}" in mover.options:
                mover.does(f"load:{cargo.pop(0)}:{home}")
    mover.does("done")
    return t


def rolls(t, purpose):
    return [it for it in t.events("rolled") if it["purpose"] == purpose]


def hits(t, purpose="combat"):
    """Of each roll so far."""
    return [it["hits"] for it in rolls(t, purpose)]


def keep_pools(t):
    """Everyone puts their new command tokens in strategy."""
    while t.prompt.kind == "redistribute":
        sitter = t.seats[t.prompt.seat]
        sitter.does(f"tactic:{sitter.player.pools['tactic']}", f"fleet:{sitter.player.pools['fleet']}")
