"""Race from the front page to the end screen, with no pointer."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.rftg_player import Player

NO_POINTER = "addEventListener('pointerdown', () => console.error('A pointer was used.'), true)"
SIGHT = """() => {
    const it = document.activeElement;
    return {
        ready: !document.querySelector(".prompt-bar .primary").disabled,
        offer: it.dataset.offer === "open",
        marked: it.matches(":focus-visible"),
    };
}"""
FOCUS_IS_PLACED = "() => document.activeElement.matches('[data-offer=open], .prompt-bar button:enabled')"


def tab_to(page, selector, most):
    for _ in range(most + 1):
        if page.evaluate("(it) => document.activeElement.matches(it)", selector):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"{most} tabs do not reach {selector}.")


@pytest.mark.long
def test_a_whole_game(new_page, server):
    page = new_page()
    page.add_init_script(NO_POINTER)
    keyboard = page.keyboard
    page.goto("/")
    tile = page.get_by_role("article", name="Race for the Galaxy")
    tile.evaluate("it => it.id = 'wanted'")
    page.evaluate("document.body.style.opacity = 0")  # It need not be painted.
    tab_to(page, "#wanted button", most=20)
    keyboard.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("textbox").first).to_be_visible()
    tab_to(page, "dialog input", most=1)
    keyboard.type("Ola\n")

    # Steps to the right among the action cards: mostly building, with some of everything.
    player, plans = Player(page), cycle([3, 2, 1, 3, 4, 6, 2, 5, 0])
    while kind := player.wait():
        # No Tab is ever needed: each decision brings the focus to where it starts.
        page.wait_for_function(FOCUS_IS_PLACED, timeout=10_000)
        for _ in range(next(plans) if kind == "action" else 0):
            keyboard.press("ArrowRight")
        for _ in range(60):
            sight = page.evaluate(SIGHT)
            assert sight["marked"]
            if sight["ready"]:
                break
            keyboard.press("Space" if sight["offer"] else "ArrowRight")
        assert sight["ready"], kind
        keyboard.press("Control+Enter")
        player.sent()

    table = server.call("GET", f"tables/{page.url.rpartition('/')[2]}").json()
    assert table["status"] == "over"
    assert len(table["view"]["players"][0]["tableau"]) > 2
    keyboard.press("Escape")
    expect(player.main_button).to_be_focused()
    keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
