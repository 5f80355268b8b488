"""Win rates by seat and by start, with their intervals, as one SVG or HTML file that needs nothing else."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape
from math import ceil
from typing import Any

from starhall.kernel.language import Phrasebook
from starhall.kernel.options import read_options
from starhall.kernel.registry import find_rules
from starhall.kernel.tools import Starts, find_tool
from starhall.lab.arena import SEAT, Rate, Summary

_WIDTH, _ROW, _HEAD, _FOOT, _GAP = 480, 26, 30, 26, 32
_PLOT_LEFT, _PLOT_RIGHT, _RATE_RIGHT = 190, 370, 432
_MOST_LETTERS = 27
_COLUMNS = 2

_STYLE = """
:root { --paper: #fff; --ink: #1b2233; --dim: #59627a; --line: #dde1ea; --mark: #1f5fc4; --even: #a35200 }
@media (prefers-color-scheme: dark) {
  :root { --paper: #0e1322; --ink: #e9edf7; --dim: #a3acc4; --line: #2b3350; --mark: #7db2ff;
    --even: #ffb25e }
}
:root { background: var(--paper); color: var(--ink); font: 15px/1.45 system-ui, sans-serif }
text { fill: var(--ink); font-size: 13px; font-variant-numeric: tabular-nums }
.dim { fill: var(--dim); font-size: 12px } .end { text-anchor: end } .mid { text-anchor: middle }
.name { font-weight: 600; font-size: 14px } .big { font-weight: 700; font-size: 19px }
.paper { fill: var(--paper) } .grid { stroke: var(--line) }
.even { stroke: var(--even); stroke-dasharray: 4 3 }
.span { stroke: var(--mark); stroke-width: 2; fill: none } .dot { fill: var(--mark) }
"""
_PAGE_STYLE = """
body { max-width: 1520px; margin: 0 auto; padding: 12px 16px 32px }
p { color: var(--dim); margin: 4px 0 } h1 { margin: 12px 0 4px } h2 { margin: 28px 0 8px }
section { display: grid; gap: 16px 40px }
section { grid-template-columns: repeat(auto-fill, minmax(min(100%, 440px), 1fr)) }
svg { width: 100% }
"""


@dataclass(frozen=True)
class _Panel:
    title: str
    rows: list[tuple[str, Rate]]

    @property
    def height(self) -> int:
        return _HEAD + _ROW * len(self.rows) + _FOOT


class Charts:
    def __init__(self, summary: Summary, options: dict[str, Any], say: Phrasebook) -> None:
        self._summary, self._say = summary, say
        self._rules = find_rules(summary.game)
        self._options = read_options(self._rules.name, self._rules.options_type, options)
        self._title = say("chart-title", game=self._rules.name)
        self._notes = [say("chart-run", games=summary.games, seed=str(summary.seed)), say("chart-key")]

    def html(self) -> str:
        parts = [f"<h1>{escape(self._title)}</h1>", *(f"<p>{escape(it)}</p>" for it in self._notes)]
        for heading, panels in self._sections():
            top = _top(panels)
            pictures = "\n".join(
                f'<svg viewBox="0 0 {_WIDTH} {it.height}" role="list" aria-label="{escape(it.title)}">'
                f"{self._panel(it, top)}</svg>"
                for it in panels
            )
            parts.append(f"<h2>{escape(heading)}</h2>\n<section>{pictures}</section>")
        return (
            f'<!doctype html>\n<html lang="{self._say.language}"><meta charset="utf-8">\n'
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f"<title>{escape(self._title)}</title>\n<style>{_STYLE}{_PAGE_STYLE}</style>\n"
            + "\n".join(parts)
            + "\n</html>\n"
        )

    def svg(self) -> str:
        parts, y = [_text(_GAP, 40, self._title, "big")], 44
        for note in self._notes:
            parts.append(_text(_GAP, y := y + 20, note, "dim"))
        for heading, panels in self._sections():
            parts.append(_text(_GAP, y := y + 44, heading, "big"))
            for first in range(0, len(panels), _COLUMNS):
                row = panels[first : first + _COLUMNS]
                for column, panel in enumerate(row):
                    place = f"translate({_GAP + column * (_WIDTH + _GAP)} {y + 12})"
                    parts.append(f'<g transform="{place}" role="list">{self._panel(panel, _top(panels))}</g>')
                y += 12 + max(it.height for it in row)
        width, height = _GAP + _COLUMNS * (_WIDTH + _GAP), y + _GAP
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" lang="{self._say.language}">\n'
            f"<title>{escape(self._title)}</title>\n<style>{_STYLE}</style>\n"
            f'<rect class="paper" width="{width}" height="{height}"/>\n' + "\n".join(parts) + "\n</svg>\n"
        )

    def _sections(self) -> Iterator[tuple[str, list[_Panel]]]:
        summary, say = self._summary, self._say
        names = [it.name for it in summary.bots]
        labels = [
            f"{name} ({names[: at + 1].count(name)})" if names.count(name) > 1 else name
            for at, name in enumerate(names)
        ]
        overall = [Rate(it.name, summary.games, it.win_rate, it.win_rate_interval) for it in summary.bots]
        yield say("chart-by-bot"), [_Panel(say("chart-all-games"), list(zip(labels, overall, strict=True)))]
        for fact, rates in summary.win_rates_by.items():
            # Every panel has the order of the first, so that they can be read across.
            order = [it.value for it in (rates if fact == SEAT else sorted(rates, key=lambda r: -r.win_rate))]
            panels = [_Panel(say("chart-all-bots"), self._rows(fact, rates, order))]
            if len(set(names)) > 1:
                panels += [
                    _Panel(label, self._rows(fact, bot.win_rates_by.get(fact, []), order))
                    for label, bot in zip(labels, summary.bots, strict=True)
                ]
            yield say("chart-by-seat" if fact == SEAT else f"{summary.game}-chart-by-{fact}"), panels

    def _rows(self, fact: str, rates: Iterable[Rate], order: list[int | str]) -> list[tuple[str, Rate]]:
        found = {it.value: it for it in rates}
        return [(self._name(fact, it), found.get(it) or Rate(it, 0, 0, (0, 0))) for it in order]

    def _name(self, fact: str, value: int | str) -> str:
        if fact == SEAT:
            return self._say("chart-seat", seat=value)
        starts: Starts | None = find_tool(self._rules, "starts")
        assert starts is not None
        return starts.name(self._say, self._options, fact, str(value))

    def _panel(self, panel: _Panel, top: float) -> str:
        def x(rate: float) -> float:
            return round(_PLOT_LEFT + (_PLOT_RIGHT - _PLOT_LEFT) * rate / top, 1)

        def upright(rate: float, style: str) -> str:
            return f'<path class="{style}" d="M{x(rate)} {_HEAD - 2}V{bottom}"/>'

        say, bottom = self._say, panel.height - _FOOT
        parts = ['<g aria-hidden="true">', _text(0, 18, _cut(panel.title, 40), "name")]
        parts += [_text(_RATE_RIGHT, 18, say("chart-wins"), "dim end")]
        parts += [_text(_WIDTH, 18, say("chart-games"), "dim end")]
        for tick in (top * quarter / 4 for quarter in range(5)):
            parts += [upright(tick, "grid"), _text(x(tick), bottom + 16, f"{tick:.0%}", "dim mid")]
        parts += [upright(1 / len(self._summary.bots), "even"), "</g>"]
        for place, (name, rate) in enumerate(panel.rows):
            y, (low, high) = _HEAD + _ROW * place + _ROW // 2, rate.win_rate_interval
            figures = {"rate": 100 * rate.win_rate, "low": 100 * low, "high": 100 * high}
            told = escape(say("chart-row", name=name, games=rate.games, **figures))
            parts += [f'<g role="listitem"><title>{told}</title>', _text(0, y + 4, _cut(name, _MOST_LETTERS))]
            if rate.games:
                parts += [
                    f'<path class="span" d="M{x(low)} {y - 4}v8m0 -4H{x(high)}m0 -4v8"/>',
                    f'<circle class="dot" cx="{x(rate.win_rate)}" cy="{y}" r="4.5"/>',
                    _text(_RATE_RIGHT, y + 4, say("chart-rate", **figures), "end"),
                ]
            parts += [_text(_WIDTH, y + 4, str(rate.games), "dim end"), "</g>"]
        return "".join(parts)


def _top(panels: list[_Panel]) -> float:
    """Where the axis of these panels ends: a multiple of 20%, so that its quarters are round."""
    return max(1, ceil(5 * max(rate.win_rate_interval[1] for it in panels for _, rate in it.rows))) / 5


def _text(x: float, y: float, text: str, style: str = "") -> str:
    return f'<text x="{x}" y="{y}" class="{style}">{escape(text)}</text>'


def _cut(text: str, most: int) -> str:
    """From the middle, as a bot's name has its class at the end."""
    return text if len(text) <= most else f"{text[: most // 2]}…{text[len(text) - most // 2 :]}"
