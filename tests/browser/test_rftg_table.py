"""The Race table around the prompts: other people, the keyboard, crowded screens and explanations."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.rftg_positions import Prepared
from tests.games.rftg.table import CARDS, START_WORLDS, race, seat

BOXES = "all => all.map((it) => it.getBoundingClientRect().toJSON())"
FEDERATION = ("old_earth", "galactic_federation", "public_works", "comet_zone")


def crowded():
    """Four tableaus of 13, and a hand of 15 that is exploring 11 cards."""
    explorers = ["galactic_renaissance", "galactic_survey_seti"]
    plain = [id for id, card in CARDS.items() if not card.powers.explore and id not in START_WORLDS]
    rivals = [seat(START_WORLDS[at], *plain[at * 12 :][:12], plays="produce") for at in (1, 2, 3)]
    return race(seat(START_WORLDS[0], *explorers, *plain[:10], money=15, plays="explore_5"), *rivals).game


def test_a_face_down_action_card_is_secret_and_can_be_taken_back(new_page, server):
    table = Prepared(server, race(seat("old_earth"), seat("new_sparta")).game)
    ola, guest = table.open(new_page()), table.open(new_page("phone"), 1)
    ola.wait()
    ola.button("Explore +5").click()
    ola.confirm()
    expect(ola.bar).to_contain_text("Waiting for Player 2")
    expect(ola.button("Explore +5")).to_have_attribute("aria-pressed", "true")
    seen_by_guest = guest.page.get_by_role("region", name="Ola")
    expect(seen_by_guest.get_by_role("img", name="Has chosen")).to_be_visible()
    expect(seen_by_guest.get_by_role("img", name="This round")).to_have_count(0)

    ola.button("Undo").click()
    expect(seen_by_guest.get_by_role("img", name="Still choosing")).to_be_visible()
    assert ola.wait() == "action"
    ola.button("Produce.").dblclick()
    guest.button("Produce.").tap()
    guest.confirm()
    expect(seen_by_guest.get_by_role("img", name="Last round: Produce")).to_be_visible()


def test_a_round_from_the_keyboard(new_page, server):
    hand = ["public_works", "space_marines", "comet_zone", "rebel_miners"]
    table = Prepared(server, race(seat("old_earth", hand=hand), seat("new_sparta")).game)
    table.move(1, "action:produce")
    player = table.open(new_page())
    keyboard = player.page.keyboard

    def tab_to(target):
        for _ in range(40):
            if target.evaluate("it => it === document.activeElement"):
                return
            keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {target}.")

    player.wait()
    tab_to(player.button("Explore +5"))
    for key in ("ArrowRight", "ArrowRight", "Space"):
        keyboard.press(key)
    tab_to(player.main_button)
    keyboard.press("Enter")

    expect(player.card("Public Works")).to_be_focused()
    keyboard.press("ArrowRight")
    keyboard.press("i")
    expect(player.page.get_by_role("dialog", name="Space Marines")).to_contain_text("+2 military")
    keyboard.press("Escape")
    expect(player.card("Space Marines")).to_be_focused()
    keyboard.press("Space")
    keyboard.press("Control+Enter")

    expect(player.bar).to_contain_text("Pay 1 card for Space Marines.")
    expect(player.card("Public Works")).to_be_focused()
    keyboard.press("Space")
    keyboard.press("Control+Enter")
    expect(player.button("Explore +5")).to_be_focused()
    assert table.public()["tableau"] == ["old_earth", "space_marines"]


def test_four_full_tableaus_fit_a_laptop_and_a_tablet(new_page, server):
    player = Prepared(server, crowded()).open(new_page())
    player.wait()
    for width, height in ((1440, 900), (1280, 720), (1024, 768), (820, 1180)):
        player.page.set_viewport_size({"width": width, "height": height})
        # Cards are sized to their room a frame later.
        player.page.evaluate(
            "() => new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"
        )
        player.check_screen()
        for panel in player.page.locator("[data-anchor^='seat:']").all():
            room = panel.bounding_box()
            cards = panel.locator("[data-card]").evaluate_all(BOXES)
            assert len(cards) == 13
            assert max(card["bottom"] for card in cards) <= room["y"] + room["height"]
            assert max(card["right"] for card in cards) <= room["x"] + room["width"]


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_every_card_of_a_huge_hand_can_be_reached(new_page, server, size):
    player = Prepared(server, race(seat("old_earth", money=28, plays="produce")).game).open(new_page(size))
    assert player.wait() == "discard"
    player.check_screen()
    width = player.page.viewport_size["width"]
    assert all(0 <= card["left"] < card["right"] <= width for card in player.offers.evaluate_all(BOXES))
    player.choose("discard")
    player.confirm()
    assert player.wait() == "action"


def test_a_phone_shows_eleven_explored_cards_at_once_and_reads_any(new_page, server):
    player = Prepared(server, crowded()).open(new_page("phone"))
    assert player.wait() == "explore"
    player.check_screen()
    expect(player.offers).to_have_count(11)
    for card in player.offers.all():
        expect(card).to_be_in_viewport(ratio=0.99)
    targets = player.page.get_by_role("main").get_by_role("button").evaluate_all(BOXES)
    assert min(min(box["width"], box["height"]) for box in targets) >= 44

    second = player.offers.nth(1).get_attribute("aria-label")
    player.button("Read the cards").tap()
    player.button("Next card").tap()
    player.page.get_by_role("dialog", name=second).get_by_role("button", name="Choose").tap()
    expect(player.page.locator("[data-offer=chosen]")).to_have_attribute("aria-label", second)


def test_a_long_press_opens_a_card_without_picking_it(new_page, server):
    position = race(seat("old_earth", hand=["gem_world"], money=2, plays="settle"))
    player = Prepared(server, position.game).open(new_page("phone"))
    player.wait()
    box = player.card("Gem World").bounding_box()
    screen = player.page.context.new_cdp_session(player.page)
    finger = {"x": box["x"] + 20, "y": box["y"] + 20}
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    dialog = player.page.get_by_role("dialog", name="Gem World")
    expect(dialog).to_be_visible()
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    dialog.get_by_role("button", name="Close").tap()
    expect(player.card("Gem World")).to_have_attribute("aria-pressed", "false")


def test_a_spectator_can_open_scores_cards_and_rules(new_page, server):
    table = Prepared(server, race(seat(*FEDERATION, money=3, chips=2), seat("new_sparta")).game)
    watcher = table.open(new_page(), None)
    page = watcher.page
    expect(watcher.bar).to_contain_text("Waiting for Ola and Player 2")
    expect(page.get_by_role("region", name="Your hand")).to_have_count(0)

    watcher.button("Ola: 10 VP").click()
    parts = page.get_by_role("dialog", name="Score: Ola")
    expect(parts.locator("tbody td")).to_have_text(["4", "1", "3", "2", "10", "3"])
    parts.get_by_role("button", name="Galactic Federation").click()
    expect(page.get_by_role("dialog", name="Galactic Federation")).to_contain_text(
        re.compile(r"Public Works:\s*1 VP")
    )
    page.reload()
    watcher.button("Rules and icons").click()
    expect(page.get_by_role("dialog")).to_contain_text("Alien technology: 5 cards")
    watcher.check_screen()


def test_the_end_screen_explains_a_tie(new_page, server):
    ola = seat("old_earth", money=2, chips=12, plays="produce")
    position = race(ola, seat("new_sparta", money=1, chips=13, plays="produce"))
    player = Prepared(server, position.game).open(new_page())
    end = player.page.get_by_role("dialog")
    expect(end).to_contain_text("the VP chips have run out")
    expect(end).to_contain_text("most cards in hand plus goods: Ola (2) and Player 2 (1). Ola takes it.")
