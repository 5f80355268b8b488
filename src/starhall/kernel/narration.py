"""What the games' narrators draw alike. A pack's text and a player's name are only ever shown as `Text`."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import RenderableType
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from starhall.kernel.records import Event


def noted(title: Text | str, note: str | None) -> Text:
    """An option's words, in the form that the coach takes apart again."""
    return Text.assemble(title, (f"  {note}" if note else "", "dim"))


def log_line(event: Event, sentence: str, headings: Sequence[str]) -> RenderableType:
    """A round is ruled off, the events whose keys are `headings` are bold, and the rest stand under them."""
    if event.key == "round":
        return Rule(Text(sentence))
    return Text(sentence, "bold") if event.key in headings else Text(f"  {sentence}")


def help_panel(title: Text, lines: Iterable[str]) -> Panel:
    return Panel(Text("\n".join(lines)), title=title, title_align="left", expand=False)


def standings(names: Sequence[str], scores: Sequence[int]) -> str:
    return ", ".join(f"{name} {points}" for name, points in zip(names, scores, strict=True))


def score_table(names: Sequence[str], rows: Iterable[tuple[str, Sequence[object]]]) -> Table:
    """A column for each player. A row is a label, and a cell by seat."""
    table = Table("", box=box.SIMPLE_HEAD)
    for name in names:
        table.add_column(Text(name), justify="right")
    for label, cells in rows:
        table.add_row(Text(label), *(Text(str(it)) for it in cells))
    return table
