"""The rules guides, as the games' tests cite them."""

import re
from pathlib import Path

GAMES = Path(__file__).parents[2] / "web" / "src" / "games"


def numbered_in_guide(game: str) -> list[int]:
    rules = (GAMES / game / "guide" / "en" / "rules.md").read_text(encoding="utf-8")
    return sorted(int(number) for number in re.findall(r"\{(\d+)\}", rules))
