"""How long the exact odds take, beside the rules fighting the same battle once, in processor time."""

import platform
from statistics import median
from time import process_time

from rich import box
from rich.console import Console
from rich.table import Table

from starhall.games.ti4.odds import chances, exact
from starhall.games.ti4.odds.oddsmaker import ODDSMAKER
from starhall.games.ti4.odds.sampling import sample
from starhall.kernel.language import phrasebook

EIGHTEEN = "war sun, 3 dreadnought, 2 carrier, 2 cruiser, 10 fighter"
TWENTY = "4 dreadnought, 3 carrier, 3 destroyer, 10 fighter"
BATTLES = {
    "5 against 6": ("2 dreadnought, 3 fighter", "carrier, cruiser, 4 fighter"),
    "18 against 20": (EIGHTEEN, TWENTY),
    "with Destroyer II on both sides": (
        EIGHTEEN.replace("cruiser", "destroyer II"),
        TWENTY.replace("destroyer", "destroyer II"),
    ),
    "with Duranium Armor on both sides": (f"{EIGHTEEN}, duranium", f"{TWENTY}, duranium"),
    "with the L1Z1X flagship for the war sun": (EIGHTEEN.replace("war sun", "l1z1x, flagship"), TWENTY),
    "18 infantry against 20": ("18 infantry", "20 infantry"),
}
RUNS = 7


def main() -> None:
    table = Table("Battle", box=box.SIMPLE_HEAD)
    for heading in ("Exact odds, ms", "One fight, ms", "Ratio"):
        table.add_column(heading, justify="right")
    for name, (attacker, defender) in BATTLES.items():
        battle = ODDSMAKER.read(phrasebook("en"), {"attacker": attacker, "defender": defender})
        solving, fighting = [], []
        for seed in range(RUNS):
            exact.solve.cache_clear()
            chances.repeated.cache_clear()
            started = process_time()
            ODDSMAKER.solve(battle)
            solved = process_time()
            sample(battle, 3, seed)
            solving.append(1e3 * (solved - started))
            fighting.append(1e3 * (process_time() - solved) / 3)
        ours, peer = median(solving), median(fighting)
        table.add_row(name, f"{ours:.1f}", f"{peer:.1f}", f"{ours / peer:.1f}x")
    Console(width=100).print(table, f"Python {platform.python_version()} on {platform.machine()}, one core")


if __name__ == "__main__":
    main()
