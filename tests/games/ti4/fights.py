"""Random battles, fought by the rules through their prompts, against the exact odds.

python -m tests.games.ti4.fights --battles 340 --fights 400
"""

import argparse
import sys
from math import sqrt
from random import Random

import msgspec

from starhall.games.ti4 import RULES
from starhall.games.ti4.components.box import FACTIONS, TECHNOLOGIES
from starhall.games.ti4.odds.asking import battle_asked
from starhall.games.ti4.odds.checking import SIDES, read_matchup
from starhall.games.ti4.odds.exact import solve
from starhall.games.ti4.odds.matchup import EXTRAS, GROUND_TECHNOLOGIES, SPACE_TECHNOLOGIES, Party, sheet_for
from starhall.games.ti4.odds.policy import Policy
from starhall.games.ti4.odds.sampling import first_steps, sample
from starhall.games.ti4.odds.staging import area_of, battle_of, stage
from starhall.games.ti4.units import count
from starhall.kernel.chance import Chance
from starhall.kernel.language import phrasebook
from starhall.kernel.machine import Machine

MOST_DEVIATIONS = 4.5
"""Chance alone goes beyond this once in 150,000 comparisons."""
_MOST = {"war_sun": 1, "dreadnought": 3, "carrier": 2, "cruiser": 3, "destroyer": 3, "fighter": 5, "pds": 2}


def matchup(attacker, defender, **settings):
    return read_matchup(phrasebook("en"), {"attacker": attacker, "defender": defender, **settings})


def random_party(random, faction, place, side, extras):
    units = {unit: random.randint(1, most) for unit, most in _MOST.items() if random.random() < 0.4}
    units |= {"flagship": int(random.random() < 0.7), "infantry": random.randint(1, 5)}
    upgrades = [unit for unit in units if unit != "flagship" and random.random() < 0.3]
    blocks = sheet_for(Party(faction, units, tuple(upgrades))).units
    return {
        "faction": faction,
        "units": units,
        "upgrades": upgrades,
        "technologies": [
            it
            for it in (GROUND_TECHNOLOGIES if place == "ground" else SPACE_TECHNOLOGIES)
            if (owner := TECHNOLOGIES[it].faction) in (None, faction) or faction == "nekro"
            if random.random() < (0.6 if owner else 0.3)
        ],
        "damaged": {
            it: 1 for it in units if units[it] and blocks[it].sustain_damage and random.random() < 0.2
        },
        "uses": [
            it.id
            for it in EXTRAS.values()
            if extras and it.exact and it.faction in (None, faction) and it.side in ("both", side)
            if random.random() < (0.5 if it.faction else 0.1)
            for _ in range(random.randint(1, min(it.most, 2)))
        ],
    }


def random_matchups(seed, number, extras=True):
    """Going round the factions, each the closest of a few tries: a rout would prove little."""
    random, factions = Random(seed), sorted(FACTIONS)
    for at in range(number):
        place = "ground" if at % 3 == 2 else "space"
        pair = random.sample([factions[at % len(factions)], random.choice(factions)], 2)
        tries = [
            matchup(
                *(
                    random_party(random, it, place, side, extras)
                    for it, side in zip(pair, SIDES, strict=True)
                ),
                place=place,
                nebula=random.random() < 0.2 and "nekro" not in pair,
            )
            for _ in range(4)
        ]
        yield min(tries, key=lambda it: abs((odds := solve(battle_of(it))).attacker - odds.defender))


def deviations(battle, fights, seed):
    """In standard errors, for each outcome and for each side's units left after a win."""
    exact, fought, found = solve(battle_of(battle)), sample(battle, fights, seed), {}

    def compare(name, expected, seen):
        mean = sum(left * it for left, it in enumerate(expected, 1))
        variance = sum(left**2 * it for left, it in enumerate(expected, 1)) - mean**2
        gap = abs(sum(left * it for left, it in enumerate(seen, 1)) - mean)
        # The normal curve does not fit a rare outcome, so one fight's worth is forgiven.
        found[name] = max(gap - len(expected) / fights, 0) / sqrt(max(variance, 1e-12) / fights)

    for outcome in ("attacker", "draw", "defender"):
        compare(outcome, [getattr(exact, outcome)], [getattr(fought, outcome)])
    for side, expected, seen in zip(SIDES, exact.sides, fought.sides, strict=True):
        compare(f"{side}'s units", expected.wins_with, seen.wins_with)
    return found


def odds_along(battle, seed):
    """At each prompt of one fight: the dice rolled so far, and the odds that the table would give."""
    game, area = stage(battle), area_of(battle)
    for secrets in game.secrets[:2]:
        secrets.action_cards = ("uprising",)  # Nobody knows that it is useless, so every window asks.
    machine = Machine(RULES, game, Chance.from_seed(seed, b"odds"), first_steps(battle))
    machine.resume()
    policy, fought = Policy(game), False
    while not machine.over:
        fought = fought or game.combat is not None
        question = {} if fought else {"area": area}
        if battle.place == "ground" and not game.tactical.invaded:
            aboard = {it: count(game.players[0], game.tactical.system, it) for it in ("fighter", "infantry")}
            question["landing"] = aboard
        prompt = machine.prompts()[0]
        if asked := battle_asked(machine, 0, question):
            yield machine.chance.counter, prompt, solve(asked)
        machine.apply(prompt.seat, policy.choose(prompt))


def jumps(battle, seed):
    """Under the policy only dice move the odds. These are the prompts after which they moved without any."""
    found, before = [], (0, None, solve(battle_of(battle)))
    for now in odds_along(battle, seed):
        moved = max(abs(getattr(now[2], it) - getattr(before[2], it)) for it in SIDES)
        if now[0] == before[0] and moved > 1e-5:
            found.append((before[1], now[1], moved))
        before = now
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--battles", type=int, default=340)
    parser.add_argument("--fights", type=int, default=400, help="of each battle")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    failures, worst = 0, 0.0
    plain = random_matchups(args.seed, args.battles, extras=False)
    for at, battle in enumerate(random_matchups(args.seed, args.battles)):
        found, walked = deviations(battle, args.fights, at), next(plain)
        worst = max(worst, *found.values())
        if max(found.values()) > MOST_DEVIATIONS:
            failures += 1
            print(msgspec.json.encode(battle).decode(), found, flush=True)
        if moved := jumps(walked, at):
            failures += 1
            print(msgspec.json.encode(walked).decode(), moved[0], flush=True)
    print(f"{args.battles} battles, {failures} disagreements, at most {worst:.1f} standard errors apart")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
