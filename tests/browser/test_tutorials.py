"""Every tutorial, from the front page to a first game, by pressing what it points at."""

import pytest
from playwright.sync_api import expect

from starhall.kernel.registry import find_rules
from starhall.kernel.tools import find_tool
from tests.browser.conftest import Pages
from tests.browser.learner import Learner
from tests.browser.rftg_player import Player

GAMES = ("rftg", "new_frontiers", "ti4", "transgalactica")


def complete(page, game: str) -> None:
    page.goto("/")
    # A clear page is laid out and clicked like any other, but need not be painted.
    page.evaluate("document.body.style.opacity = 0")
    page.locator(f"a[href='/g/{game}/tutorial']").first.click()
    page.locator("[data-start]").click()
    page.locator("main[data-step]").wait_for()
    steps = Learner(page, game).learn()
    chapters = find_tool(find_rules(game), "tutorial").chapters
    tasks = [f"{name}-{task}" for name, chapter in chapters.items() for task in chapter.tasks]
    assert [step for step in steps if step in tasks] == tasks

    page.locator("[data-first-game].primary").click()
    expect(page.locator("[data-hint]")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("size", "language"), [("desktop", "en"), ("phone", "pl")])
def test_a_newcomer_completes_the_tutorial(new_page: Pages, game, size, language):
    complete(new_page(size, language), game)


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("size", "language"), [("desktop", "pl"), ("phone", "en")])
def test_and_with_the_screens_swapped(new_page: Pages, game, size, language):
    complete(new_page(size, language), game)


def test_a_chapter_turns_back_a_stray_move_links_to_its_rule_and_is_resumed(new_page: Pages):
    page = new_page()
    page.goto("/g/rftg/tutorial/building")
    learner, player, tutor = Learner(page, "rftg"), Player(page), page.locator(".tutor")
    page.locator("[data-action=develop]").click()
    player.confirm()
    expect(tutor).to_contain_text("No move is needed yet")
    page.locator("[data-next]").click()

    learner.learn(until="building-pay")
    player.tick("Gem World")
    player.confirm()
    expect(tutor).to_contain_text("this lesson needs another move")
    tutor.get_by_role("link", name="See the rule").click()
    expect(page.get_by_role("dialog").get_by_role("heading", name="Placing and paying")).to_be_in_viewport()

    page.goto("/g/rftg/tutorial")
    page.get_by_role("link", name="Developing and settling begun").click()
    page.locator("main[data-step]").wait_for()
    assert learner.learn(until="conquest-red")[0] == "building-pay"


@pytest.mark.long
def test_a_first_game_gives_each_hint_once_until_they_are_turned_off(new_page: Pages):
    page = new_page()
    page.goto("/g/rftg/tutorial")
    page.locator("[data-first-game]").click()
    player, hint = Player(page), page.locator("[data-hint]")
    expect(hint).to_have_attribute("data-hint", "round")
    player.wait()
    page.locator("[data-action=explore_5]").click()
    player.confirm()
    expect(hint).to_have_attribute("data-hint", "explore")

    page.reload()
    expect(hint).to_have_attribute("data-hint", "explore")
    player.button("Got it").click()
    expect(hint).to_have_count(0)

    # A new game, as the bots' choices decide whether this one has another hint to give.
    page.goto("/g/rftg/tutorial")
    page.locator("[data-first-game]").click()
    player.button("Turn hints off").click()
    page.locator("[data-action=explore_5]").click()
    player.confirm()
    page.reload()
    player.wait()
    expect(hint).to_have_count(0)
