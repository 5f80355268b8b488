"""A finger drags a late six-player galaxy, in a Chromium whose processor is slowed four times.

Beside it, the same finger drags a plain square. It exits with 1 if the galaxy's frames come more than a tenth
slower than the square's, or a frame takes the page's thread longer than a sixtieth of a second.
"""

import argparse
import json
from statistics import fmean, quantiles
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.serving import rig
from scripts.chores import chromium
from starhall.kernel.machine import Machine
from starhall.tables import lobby, playing
from starhall.tables.house import House

FRAME_MS = 1000 / 60
STROKE_PX = 120
SCREENS: dict[str, dict[str, Any]] = {
    "phone": {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2, "is_mobile": True},
    "desktop": {"viewport": {"width": 1440, "height": 900}},
}
SQUARE = """<meta name="viewport" content="width=device-width">
<div class="sky" style="height: 90vh; overflow: clip; touch-action: none"
    onpointermove="firstElementChild.style.translate = `${event.x}px ${event.y}px`">
  <div data-area="18" style="width: 99px; height: 99px; background: teal; will-change: transform"></div>
</div>"""
WATCH = """() => {
    window.gaps = [];
    let last = 0, down = false;
    addEventListener("pointerdown", () => (down = true), true);
    addEventListener("pointerup", () => (down = false), true);
    requestAnimationFrame(function frame(now) {
        if (down && last) gaps.push(now - last);
        last = down ? now : 0;
        requestAnimationFrame(frame);
    });
}"""


def late_galaxy() -> Machine:
    """At the first seat's last action in a game between `normal` bots."""
    for machine, seat, _ in rig.bots_game("ti4", 1):
        if seat == 0 and (prompt := machine.prompt_of(0)) and prompt.kind == "action":
            latest = machine.clone()
    return latest


def seat_at(database: str, machine: Machine) -> dict[str, Any]:
    with rig.hall_at(database) as hall:
        seats = [lobby.ME] * rig.PLAYERS["ti4"]
        change = hall.begin("ti4", *lobby.line_up("ti4", seats, {}), House())
        token = lobby.seat_own(change, seats, lobby.ANYONE)[0]
        change.play(playing.start_from(change.table, machine, []))
        return {"id": hall.commit(change).id, "game": "ti4", "token": token, "seen": 0, "visited": 0}


def drag(page: Page, strokes: int, slowdown: int) -> tuple[list[float], float]:
    """The milliseconds between frames, and those of processor time that the page's thread took for each."""
    devtools, frame = page.context.new_cdp_session(page), page.locator(".sky").bounding_box()
    assert frame is not None
    middle = {"x": frame["x"] + frame["width"] / 2, "y": frame["y"] + frame["height"] / 2}

    def stroke(way: int) -> None:
        far = {"xDistance": way * STROKE_PX, "yDistance": way * STROKE_PX / 2}
        devtools.send(
            "Input.synthesizeScrollGesture", middle | far | {"speed": 130, "gestureSourceType": "touch"}
        )

    def busy() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(it["value"] for it in metrics if it["name"] == "TaskDuration"))

    place = page.locator("[data-area='18']").bounding_box
    before = place()
    stroke(1)
    if place() == before:
        raise SystemExit("The drag moved nothing.")
    page.evaluate(WATCH)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    started = busy()
    for number in range(strokes):
        stroke(1 if number % 2 else -1)
    taken = busy() - started
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    gaps: list[float] = page.evaluate("gaps")
    if len(gaps) < 2:
        raise SystemExit("Hardly a frame was drawn. Is the machine busy?")
    return gaps, taken / len(gaps)


def report(name: str, gaps: list[float], work: float) -> None:
    cuts = quantiles(gaps, n=20)
    print(
        f"{name:16} {1000 / fmean(gaps):3.0f} frames a second, median {cuts[9]:.1f} ms, "
        f"95% {cuts[18]:.1f} ms; {work:.1f} ms of work a frame",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--strokes", type=int, default=6, help="of about a second each")
    parser.add_argument("--slowdown", type=int, default=4)
    args = parser.parse_args()
    machine, held = late_galaxy(), True
    print(f"Round {machine.state.round}")
    with (
        rig.temporary_database(postgres=False) as database,
        rig.process(*rig.serving(database)) as (_, port),
        sync_playwright() as playwright,
    ):
        ticket = seat_at(database, machine)
        browser = playwright.chromium.launch(
            executable_path=chromium.find(whole=True), args=["--disable-background-networking"]
        )
        for name, screen in SCREENS.items():
            with browser.new_page(**screen, has_touch=True, locale="en") as page:
                page.set_content(SQUARE)
                plain, work = drag(page, args.strokes, args.slowdown)
                report(f"{name}, square", plain, work)

                key, value = json.dumps(f"starhall.table.{ticket['id']}"), json.dumps(json.dumps(ticket))
                page.add_init_script(f"localStorage[{key}] = {value}")
                page.goto(f"http://127.0.0.1:{port}/t/{ticket['id']}")
                # A phone has one button, and opens partly zoomed: it goes out, and then in.
                for _ in range(2):
                    page.locator(".zoom button").first.click()
                    page.wait_for_timeout(500)
                page.wait_for_timeout(1000)
                gaps, work = drag(page, args.strokes, args.slowdown)
                report(f"{name}, galaxy", gaps, work)
                held &= work < FRAME_MS and fmean(gaps) < 1.1 * fmean(plain)
    raise SystemExit(0 if held else 1)


if __name__ == "__main__":
    main()
