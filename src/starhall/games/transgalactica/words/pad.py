"""The score pad of a real table. It asks for what the cards count, so no stand-in comes into the score."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from starhall.games.transgalactica.catalogue import catalogue
from starhall.games.transgalactica.components.box import open_box
from starhall.games.transgalactica.components.effects import Count
from starhall.games.transgalactica.components.pieces import Ability
from starhall.games.transgalactica.scoring import reckon
from starhall.games.transgalactica.state import GOALS_DEALT, GalaxyOptions, Player
from starhall.kernel.pads import Column, PadChoice, PadScore

if TYPE_CHECKING:
    from starhall.kernel.language import Phrasebook


def pad(
    say: "Phrasebook", options: GalaxyOptions, table: Column, players: Sequence[Column]
) -> list[PadScore]:
    return [_count(say, options.pack, it) for it in players]


def _scoring(cards: Iterable[Ability]) -> list[str]:
    return [it.id for it in cards if any(power.end_game for power in it.powers)]


def _count(say: "Phrasebook", pack: str | None, column: Column) -> PadScore:
    box, helps = open_box(pack), catalogue(pack).help[say.language]

    def word(key: str, /, **args: object) -> str:
        return say(f"transgalactica-{key}", **args)

    def pick(sort: str, ids: Iterable[str], most: int) -> tuple[str, ...]:
        found = {it: helps[f"{sort}:{it}"] for it in ids}
        # A goal's last line is the same on all.
        last = -1 if sort == "goal" else None
        choices = [PadChoice(it, help.name, " ".join(help.lines[:last])) for it, help in found.items()]
        return tuple(column.picks(sort, word(f"pad-{sort}"), choices, most=most)) if choices else ()

    player = Player(
        captains=0,
        vp={"income": column.number("track", word("pad-track"), hint=word("pad-track-hint"), least=-99)},
        credit=column.number("credits", word("part-credits")),
        ore=column.number("resources", word("part-resources"), hint=word("pad-resources-hint")),
        goals=pick("goal", box.goals, GOALS_DEALT),
        technologies=pick("technology", _scoring(box.technologies.values()), 40),
        ability=next(iter(pick("ability", _scoring(box.abilities.values()), 1)), None),
    )
    asked = {"resources": player.ore}

    def count(what: Count) -> int:
        details = (what.track, what.colour, what.type, "trade" if what.trade_requirement else None)
        field = ":".join(filter(None, (what.count, *details)))
        if field not in asked:
            facts = {"track": what.track, "colour": what.colour, "type": what.type}
            label = word(
                f"pad-count-{what.count}", trade=what.trade_requirement, planets=any(details), **facts
            )
            asked[field] = column.number(field, label, most=99)
        return asked[field]

    score = reckon(box, player, count, with_goal=True)
    goal = word("pad-best-goal", goal=helps[f"goal:{score.goal}"].name) if score.goal else word("part-goal")
    lines = [
        (word("pad-track"), score.track),
        (goal, score.goal_vp),
        *((helps[it].name, vp) for it, vp in score.cards.items()),
        (word("part-credits"), score.credits),
        (word("part-resources"), score.resources),
    ]
    return PadScore(lines, score.total)
