"""One seat's game, put into words for the terminal."""

from collections import Counter
from collections.abc import Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from starhall.games.ti4.components.box import FACTIONS, PLANETS, SYSTEM_OF, SYSTEMS
from starhall.games.ti4.state import ImperiumOptions
from starhall.games.ti4.view_records import ImperiumView
from starhall.games.ti4.words.card_text import CardText
from starhall.games.ti4.words.galaxy_map import SEAT_STYLES, galaxy_map
from starhall.games.ti4.words.option_notes import OptionNotes
from starhall.games.ti4.words.sheets import Sheets
from starhall.games.ti4.words.wording import Wording
from starhall.kernel.language import Phrasebook
from starhall.kernel.narration import help_panel, noted
from starhall.kernel.records import OFFER, Event, Prompt, Result

EXPLAINED = {
    "played": "card",
    "played_note": "note",
    "revealed_objective": "objective",
    "revealed_agenda": "agenda",
}
"""The events whose card nobody could be expected to know, and the argument that names it."""
NOTABLE = ("points", "combat", "outcome", "lifted_custodians", "eliminated", "game_over")


class ImperiumNarrator:
    def __init__(
        self, say: Phrasebook, options: ImperiumOptions, names: Sequence[str], seat: int | None
    ) -> None:
        self._say, self._names = say, names
        self._wording = Wording(say, names, seat)
        self._cards = CardText(say, options.errata)
        self._sheets = Sheets(self._wording, self._cards)
        self._notes = OptionNotes(self._wording, self._cards, self._sheets)
        self._view: ImperiumView | None = None
        """The latest that was shown, so that help can say what is in a system."""

    def table(self, view: ImperiumView) -> RenderableType:
        self._view = view
        return self._sheets.table(view)

    def event(self, event: Event) -> RenderableType:
        sentence = self._wording.event(event)
        if not sentence:
            return Group()
        if event.key == "round":
            return Rule(Text(sentence))
        if event.key == "phase":
            return Text(sentence, "bold")
        line = Text(f"  {sentence}", "bold" if event.key in NOTABLE else "")
        for name, style in zip(self._names, SEAT_STYLES, strict=False):
            line.highlight_words([name], style)
        card = event.args[EXPLAINED[event.key]] if event.key in EXPLAINED else None
        return noted(line, card and " ".join(self._cards.lines(card)))

    def prompt(self, prompt: Prompt) -> str:
        return self._wording.prompt(prompt)

    def illustrate(self, view: ImperiumView, prompt: Prompt) -> RenderableType | None:
        if prompt.kind == "lay_tile":
            return Group(galaxy_map(self._say, view), *self._sheets.tiles(prompt.context["tiles"]))
        if prompt.kind == "action":
            return galaxy_map(self._say, view)
        return self._sheets.battle(view, view.combat.area) if view.combat and prompt.kind != OFFER else None

    def option(self, view: ImperiumView, prompt: Prompt, option: str) -> RenderableType:
        self._view = view
        words, note = self._wording.option(prompt, option), self._notes.note(view, prompt, option)
        idle = option.startswith("activate:") and note is None
        return Text(words, "dim") if idle else noted(words, note)

    def aside(self, view: ImperiumView, option: str) -> RenderableType:
        words = self._wording.option(Prompt(view.seat or 0, OFFER, ()), option)
        return noted(words, self._notes.aside(view, option))

    def help(self, name: str) -> RenderableType:
        found = self._cards.find(name)
        if found in SYSTEMS or (found in PLANETS and found not in FACTIONS):
            title = Text(self._say("ti4-text-row-system", tile=SYSTEM_OF[found]))
            lines = self._sheets.system(self._view, SYSTEM_OF[found])
        else:
            title, lines = self._cards.badge(found), self._cards.lines(found)
        return help_panel(title, lines)

    def result(self, result: Result) -> RenderableType:
        table = Table("", box=box.SIMPLE_HEAD)
        table.add_column(self._say("ti4-text-points"), justify="right")
        table.add_column(self._say("ti4-text-sources"))
        for seat, score in enumerate(result.breakdown):
            sources = Counter[str]()
            for it in score["points"]:
                sources[it["source"]] += it["points"]
            parts = ", ".join(f"{self._wording.title(it)} {points}" for it, points in sources.items())
            name = Text(
                f"{self._names[seat]} · {self._say('ti4-short-' + score['faction'])}", SEAT_STYLES[seat]
            )
            table.add_row(name, str(score["total"]), Text(parts))
        return table
