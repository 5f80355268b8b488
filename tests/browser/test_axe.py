"""axe-core on the screens that have no such test of their own."""

import json
import re
from functools import cache

import pytest
from playwright.sync_api import Page, expect

from starhall.kernel.registry import find_rules
from tests.browser.person import SCREENSHOTS
from tests.browser.puppet import Puppet, stories
from tests.browser.rftg_player import Player
from tests.browser.test_coach import GIVING_WAY, sit
from tests.browser.test_guide import GAMES, faults

pytestmark = [
    pytest.mark.long,
    pytest.mark.parametrize("screen", [("desktop", "en"), ("phone", "pl")], ids="-".join),
]
PLAYERS, OPTIONS = 3, {"max_rounds": 5}
PRESS_ANOTHER = """() => {
    window.pressed ??= new Set();
    const within = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const all = within.querySelectorAll(
        within.open ? "[role=tab][aria-selected=false]" : "button:enabled:not(.prompt-bar *), [role=button]",
    );
    // Buttons of one class open the same sort of thing, unless they are tabs or plain buttons.
    const sortOf = (it) => it.matches("[role=tab], [data-zone], .button")
        ? it.ariaLabel ?? it.textContent
        : [...it.classList].filter((name, at) => at < 2 || name.startsWith("svelte")).join()
            || it.parentNode.className;
    const isTab = (it) => it.matches("[role=tab], [data-zone]");
    const fresh = [...all].filter((it) => it.checkVisibility() && !pressed.has(sortOf(it)));
    const next = fresh.find((it) => !isTab(it)) ?? fresh[0];
    if (!next) return null;
    pressed.add(sortOf(next));
    next.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    return { name: String(next.ariaLabel ?? next.textContent).trim().slice(0, 40), tab: isTab(next) };
}"""


class Audit:
    """Gathers the serious faults of many screens, so that one run tells them all."""

    def __init__(self) -> None:
        self.found, self.screens = {}, []

    def __call__(self, page: Page, name: str, within: str | None = None) -> None:
        self.screens.append(name)
        if found := [it for it in faults(page, within) if it[1] in ("serious", "critical")]:
            self.found[name] = found


@pytest.fixture
def audit():
    made = Audit()
    yield made
    print(f"\n{len(made.screens)} screens:", made.screens)
    assert not made.found, "\n".join(f"{name}: {found}" for name, found in made.found.items())


@cache
def story_of(game):
    """With a position for each kind of prompt, from the third round on if it comes up then."""
    seen = set()

    def wanted(machine, prompt):
        sort = prompt.kind, machine.state.round > 2
        return prompt.seat == 0 and sort not in seen and not seen.add(sort)

    story = stories(find_rules(game), PLAYERS, OPTIONS, 2, wanted, care=0.8)[0]
    return story, {json.loads(it)["prompts"][0]["kind"]: it for it in story.positions}


def test_the_front_page_and_its_forms(new_page, server, screen, audit):
    page = new_page(*screen)
    page.goto("/")
    expect(page.get_by_role("article")).to_have_count(len(GAMES))
    for tile in page.get_by_role("article").all():
        tile.get_by_role("button").click()
        expect(page.get_by_role("dialog").get_by_role("textbox").first).to_be_visible()
        page.wait_for_load_state("networkidle")
        page.locator("dialog[open] details").evaluate_all("all => all.forEach((it) => it.open = true)")
        audit(page, page.locator("dialog[open] h2").inner_text())
        page.keyboard.press("Escape")
    tile.get_by_role("button").click()
    page.get_by_role("dialog").get_by_role("textbox").first.fill("Ola")
    page.get_by_role("dialog").get_by_role("button").last.click()
    page.locator("header > button").last.click()
    audit(page, "settings")
    page.goto("/")
    expect(page.locator("a[href^='/t/']")).to_be_visible()
    audit(page, "front page")
    page.goto("/t/nowhere")
    expect(page.get_by_role("heading", level=2)).to_be_visible()
    audit(page, "no such table")


@pytest.mark.parametrize("game", GAMES)
def test_a_table_its_prompts_its_dialogs_and_its_end(new_page, server, screen, game, audit):
    story, by_kind = story_of(game)
    puppet = Puppet(server, page := new_page(*screen), game, PLAYERS, OPTIONS)
    puppet.show(story.positions[-1], story.events[:60])
    audit(page, "table")
    page.screenshot(path=SCREENSHOTS / f"{game}-{screen[0]}-axe.png")
    for kind, position in by_kind.items():
        puppet.show(position)
        audit(page, kind, ".dock, .decision, .sheet, .council, [data-prompt]")

    puppet.show(story.positions[-1], prompts=[])
    dialog, opened = page.locator("dialog[open]"), 0
    while (pressed := page.evaluate(PRESS_ANOTHER)) or dialog.count():
        if not pressed:
            dialog.last.evaluate("it => it.close()")
        elif dialog.count():
            opened += 1
            audit(page, pressed["name"])
        elif pressed["tab"]:
            audit(page, pressed["name"], "[role=tabpanel]" if page.get_by_role("tabpanel").count() else None)
    assert opened > 3

    puppet.show(story.end, [it for it in story.events[60:] if it["key"] in ("round", "standings")])
    expect(dialog.locator("table").last).to_be_visible()
    audit(page, "end")


def test_the_odds_calculator(new_page, server, screen, audit):
    page = new_page(*screen)
    page.goto("/g/ti4/odds")
    expect(page.locator("[data-odds][aria-busy=false] [data-outcome]")).to_have_count(3)
    audit(page, "odds")


def test_a_tutorial(new_page, server, screen, audit):
    page = new_page(*screen)
    page.goto("/g/rftg/tutorial")
    expect(page.locator("[data-start]")).to_be_visible()
    audit(page, "chapters")
    page.locator("[data-start]").click()
    expect(page.locator("main[data-step] .prompt-bar")).to_be_visible()
    audit(page, "step")
    page.goto("/g/rftg/tutorial")
    page.locator("[data-first-game]").click()
    expect(page.locator("[data-hint]")).to_be_visible()
    audit(page, "first game", "[data-hint]")


def test_the_coach_and_the_replay(new_page, server, screen, audit):
    page = new_page(*screen)
    path, _ = sit(server, page, ["me", "easy"], max_rounds=2)
    page.goto(path.replace("tables", "/t"))
    page.get_by_role("button", name=re.compile("^(Hint|Podpowiedź)$")).click()
    expect(page.get_by_role("dialog").get_by_role("button", name="%")).to_have_count(3, timeout=GIVING_WAY)
    audit(page, "hints", "[role=dialog]")
    page.keyboard.press("Escape")

    player = Player(page)
    while kind := player.wait():
        player.choose(kind)
        player.confirm()
    review = page.get_by_role("dialog").get_by_role("region", name=re.compile("coach|trener", re.I))
    review.get_by_role("button").click()
    expect(review.locator("polyline")).to_have_count(2, timeout=GIVING_WAY)
    audit(page, "review")
    page.locator("dialog[open] footer a").click()
    expect(page.locator("main[data-cursor] .prompt-bar")).to_be_visible()
    audit(page, "replay")
