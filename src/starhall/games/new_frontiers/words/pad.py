"""The score pad of a real table. Where a tile may differ from the box, its printed value can be entered."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from starhall.games.new_frontiers.catalogue import catalogue
from starhall.games.new_frontiers.components.goals import GOALS
from starhall.games.new_frontiers.components.powers import GOODS, Count, Good
from starhall.games.new_frontiers.components.tiles import Tile
from starhall.games.new_frontiers.scoring import score
from starhall.games.new_frontiers.state import Frontiers, FrontiersOptions, Player
from starhall.kernel.pads import Column, PadChoice, PadScore

if TYPE_CHECKING:
    from starhall.kernel.language import Phrasebook


def pad(
    say: "Phrasebook", options: FrontiersOptions, table: Column, players: Sequence[Column]
) -> list[PadScore]:
    named = [PadChoice(it, say(f"new_frontiers-goal-{it}")) for it in GOALS]
    goals = table.picks("goals", say("new_frontiers-pad-goals"), named)
    game = Frontiers(options, [], [], {}, 0, 0, goals=tuple(it for it in GOALS if it in goals))
    sheet = _Sheet(say, game)
    scores = [sheet.count(it) for it in players]
    table.notes += [
        say("new_frontiers-pad-twice", tile=sheet.names[it])
        for it, count in sheet.placed.items()
        if count > 1 and game.box.tiles[it].size != "small"
    ]
    return scores


class _Sheet:
    def __init__(self, say: "Phrasebook", game: Frontiers) -> None:
        self._say, self._game = say, game
        helps = catalogue(game.options.pack).help[say.language]
        self.names = {it: help.name for it, help in helps.items()}
        self.placed = Counter[str]()
        self._choices = [
            PadChoice(
                it.id, helps[it.id].name, helps[it.id].kind, f"{it.name} {it.name_pl}", it.stand_in != "no"
            )
            for it in sorted(game.box.tiles.values(), key=lambda it: helps[it.id].name)
        ]

    def _word(self, key: str, /, **args: object) -> str:
        return self._say(f"new_frontiers-{key}", **args)

    def count(self, column: Column) -> PadScore:
        word, box = self._word, self._game.box
        tiles = [box.tiles[it] for it in column.picks("tiles", word("pad-tiles"), self._choices, most=40)]
        others = column.numbers(
            "others", word("pad-others"), hint=word("pad-others-hint"), least=-20, most=99
        )
        self.placed.update(it.id for it in tiles)
        counted = score(self._game, self._player(column, tiles))

        printed = {"colonies": counted.colonies, "developments": counted.developments}
        bonuses = []
        for tile in tiles:
            guessed = tile.stand_in == "wholly" or "vp" in tile.reconstructed
            if guessed:
                vp = column.number(f"vp:{tile.id}", word("pad-vp"), of=tile.id, default=tile.vp, least=-20)
                printed["developments" if tile.type == "development" else "colonies"] += vp - tile.vp
            if tile.score:
                bonus = counted.bonuses[tile.id]
                if others or any(it.stand_in != "no" for it in tiles):
                    details = {"of": tile.id, "default": bonus, "least": -99}
                    bonus = column.number(f"bonus:{tile.id}", word("pad-bonus"), **details)
                bonuses.append((self.names[tile.id], bonus))
        lines = [(word(f"score-{part}"), vp) for part, vp in printed.items()] + bonuses
        lines += [(word("pad-others"), sum(others))] if others else []
        lines.append((word("score-chips"), counted.chips))
        for goal, found in counted.goals.items():
            label, count = word("score-goal", goal=word(f"goal-{goal}")), found.count
            if goal != "conscription":
                count = column.number(f"goal:{goal}", word(f"pad-{goal}"), hint=label, default=count)
            lines.append((label, GOALS[goal].vp(count)))
        return PadScore(lines, sum(vp for _, vp in lines), (word("score-tiebreak"), counted.tiebreak))

    def _player(self, column: Column, tiles: Sequence[Tile]) -> Player:
        """Asks for colonists, and for goods by kind, only if something counts them."""
        word = self._word
        counts: list[Count | None] = [line.per for tile in tiles for line in tile.score]
        if any(it and it.of == "military" for it in counts):
            powers = [power for tile in tiles for power in tile.powers if power.effect.military]
            counts += [it for power in powers for it in (power.per, power.condition)]
        player = Player(
            colonies=tuple(it.id for it in tiles if it.type != "development"),
            developments=tuple(it.id for it in tiles if it.type == "development"),
            chips=column.number("chips", word("score-chips")),
            credits=column.number("credits", word("pad-credits"), hint=word("pad-for-ties")),
        )
        goods: list[Good] = []
        if any(it and it.of == "goods" and it.kind for it in counts):
            for good in GOODS:
                label = word("pad-goods-of", kind=word(f"good-{good}"))
                goods += [good] * column.number(f"goods:{good}", label, most=20)
        else:
            goods += [GOODS[0]] * column.number("goods", word("pad-goods"), most=20)
        player.goods = {str(at): good for at, good in enumerate(goods)}
        if "conscription" in self._game.goals or any(it and it.of == "colonists" for it in counts):
            player.colonists = column.number("colonists", word("pad-colonists"), most=99)
        return player
