"""The galaxy, drawn in characters to fit 80 columns. A player is their number, in their colour."""

from rich.text import Text

from starhall.games.ti4.components.box import CATALOGUE, PLANETS, SHIPS, SYSTEMS
from starhall.games.ti4.components.records import PlanetId, SystemId
from starhall.games.ti4.view_records import ImperiumView
from starhall.kernel.language import Phrasebook
from starhall.kernel.records import Seat

SEAT_STYLES = ("bright_blue", "bright_red", "bright_green", "bright_yellow", "bright_magenta", "bright_cyan")
WORMHOLES = {"alpha": "α", "beta": "β", "delta": "δ"}
EDGE, EDGE_STYLE, ACTIVE_STYLE = "‾", "bright_black", "bold reverse"
OFF_BOARD = (3, -5)
"""Where a home system that touches nothing is drawn."""
SHORT_NAME = 5
SIDE, PITCH, HEIGHT = 9, 11, 4
"""A hex's flat side, the distance between columns, and the rows of a hex."""


def holder(view: ImperiumView, planet: PlanetId) -> Seat | None:
    return next((seat for seat, player in enumerate(view.players) if planet in player.planets), None)


class _Canvas:
    def __init__(self) -> None:
        self._cells: dict[tuple[int, int], tuple[str, str]] = {}

    def write(self, row: int, column: int, text: str, style: str = "") -> None:
        self._cells |= {(row, column + at): (letter, style) for at, letter in enumerate(text)}

    def centre(self, row: int, middle: int, parts: list[tuple[str, str]]) -> None:
        column = middle - sum(len(text) for text, _ in parts) // 2
        for text, style in parts:
            self.write(row, column, text, style)
            column += len(text)

    def text(self) -> Text:
        rows, left = sorted({row for row, _ in self._cells}), min(column for _, column in self._cells)
        lines = []
        for row in range(rows[0], rows[-1] + 1):
            right = max((column for at, column in self._cells if at == row), default=left)
            lines.append(Text.assemble(*(self._cells.get((row, it), " ") for it in range(left, right + 1))))
        return Text("\n", no_wrap=True, overflow="crop").join(lines)


def galaxy_map(say: Phrasebook, view: ImperiumView) -> Text:
    canvas = _Canvas()
    placed = [
        (position, system, HEIGHT * r + HEIGHT // 2 * q, PITCH * q)
        for position, ((q, r), system) in enumerate(
            zip((*CATALOGUE.positions, OFF_BOARD), view.galaxy, strict=False)
        )
        if system or position in (*view.homes, *view.open_positions)
    ]
    for *_, top, middle in placed:
        _outline(canvas, top, middle)
    for position, system, top, middle in placed:
        if system is None:
            canvas.centre(top + 1, middle, [_vacancy(say, view, position)])
            continue
        canvas.centre(top, middle, _heading(view, system))
        rows = [*_planets(view, system), _anomaly(say, system)]
        for at, row in enumerate(rows, 1):
            canvas.centre(top + at, middle, row)
        canvas.centre(top + HEIGHT - 1, middle, _fleets(view, system))
    return canvas.text()


def _vacancy(say: Phrasebook, view: ImperiumView, position: int) -> tuple[str, str]:
    if position not in view.homes:
        return f"#{position}", "bold cyan"
    seat = view.homes.index(position)
    return say("ti4-text-home", number=seat + 1), SEAT_STYLES[seat]


def _outline(canvas: _Canvas, top: int, middle: int) -> None:
    half = SIDE // 2
    for row in (top, top + HEIGHT):
        canvas.write(row, middle - half, EDGE * SIDE, EDGE_STYLE)
    for down, (out, slants) in enumerate(((1, "/\\"), (2, "/\\"), (2, "\\/"), (1, "\\/"))):
        canvas.write(top + down, middle - half - out, slants[0], EDGE_STYLE)
        canvas.write(top + down, middle + half + out, slants[1], EDGE_STYLE)


def _heading(view: ImperiumView, system: SystemId) -> list[tuple[str, str]]:
    """The tile's number, its wormholes, and a dot if the reader's command token is there."""
    active = view.tactical is not None and view.tactical.system == system
    parts = [(f" {system}", ACTIVE_STYLE if active else "bold")]
    parts += [(WORMHOLES[it], "bold") for it in view.wormholes.get(system, ())]
    if view.seat is not None and system in view.players[view.seat].tokens:
        parts.append(("•", SEAT_STYLES[view.seat]))
    return [*parts, (" ", ACTIVE_STYLE if active else "")]


def _planets(view: ImperiumView, system: SystemId) -> list[list[tuple[str, str]]]:
    rows = []
    for planet in SYSTEMS[system].planets:
        seat, card = holder(view, planet), PLANETS[planet]
        if seat is None:
            rows.append((f"{card.name[: PITCH - 4].strip()} {card.resources}/{card.influence}", ""))
        else:
            rows.append((f"{seat + 1}:{card.name}"[:PITCH], SEAT_STYLES[seat]))
    # The last row is the fleet's, so a third planet shares the second's.
    if len(rows) < HEIGHT - 1:
        return [[row] for row in rows]
    return [
        rows[:1],
        [(text[:SHORT_NAME].ljust(SHORT_NAME + 1 - at), style) for at, (text, style) in enumerate(rows[1:])],
    ]


def _anomaly(say: Phrasebook, system: SystemId) -> list[tuple[str, str]]:
    anomaly = SYSTEMS[system].anomaly
    return [(say("ti4-text-anomaly", anomaly=anomaly), "italic red")] if anomaly else []


def _fleets(view: ImperiumView, system: SystemId) -> list[tuple[str, str]]:
    parts = []
    for seat, player in enumerate(view.players):
        if ships := sum(number for piece, number in player.units.get(system, {}).items() if piece in SHIPS):
            parts += [(" ", ""), (f"{seat + 1}▲{ships}", f"bold {SEAT_STYLES[seat]}")]
    return parts[1:]
