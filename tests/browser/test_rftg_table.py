"""The Race table around the prompts: other people, the keyboard, crowded screens and explanations."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.rftg_positions import Prepared
from tests.games.rftg.table import CARDS, START_WORLDS, race, seat

BOXES = "all => all.map((it) => it.getBoundingClientRect().toJSON())"
SETTLED = "() => new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"
"""Cards are sized to their room a frame later."""
FEDERATION = ("old_earth", "galactic_federation", "public_works", "comet_zone")


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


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
    guest.wait()
    guest.button("Produce.").tap()
    guest.confirm()
    assert guest.wait() == "action"
    expect(seen_by_guest.locator(".played").get_by_role("img")).to_have_accessible_name("Still choosing")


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


@pytest.mark.long
def test_four_full_tableaus_fit_a_laptop_and_a_tablet(new_page, server):
    player = Prepared(server, crowded()).open(new_page())
    player.wait()
    for width, height in ((1440, 900), (1280, 720), (1024, 768), (820, 1180)):
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate(SETTLED)
        player.check_screen()
        for panel in player.page.locator("[data-anchor^='seat:']").all():
            room = panel.bounding_box()
            cards = panel.locator("[data-card]").evaluate_all(BOXES)
            assert len(cards) == 13
            assert max(card["bottom"] for card in cards) <= room["y"] + room["height"]
            assert max(card["right"] for card in cards) <= room["x"] + room["width"]


@pytest.mark.parametrize("size", ["desktop", "phone"])
@pytest.mark.long
def test_every_card_of_a_huge_hand_can_be_reached(new_page, server, size):
    player = Prepared(server, race(seat("old_earth", money=28, plays="produce")).game).open(new_page(size))
    assert player.wait() == "discard"
    player.check_screen()
    width = player.page.viewport_size["width"]
    assert all(0 <= card["left"] < card["right"] <= width for card in player.offers.evaluate_all(BOXES))
    player.choose("discard")
    player.confirm()
    assert player.wait() == "action"


@pytest.mark.long
def test_a_phone_shows_eleven_explored_cards_at_once_and_reads_any(new_page, server):
    player = Prepared(server, crowded()).open(new_page("phone"))
    assert player.wait() == "explore"
    player.check_screen()
    expect(player.offers).to_have_count(11)
    for card in player.offers.all():
        expect(card).to_be_in_viewport(ratio=0.99)
    targets = player.page.get_by_role("main").get_by_role("button").evaluate_all(BOXES)
    assert min(min(box["width"], box["height"]) for box in targets) >= 44

    second = player.offers.nth(1).locator(".name").inner_text()
    player.button("Read the cards").tap()
    player.button("Next card").tap()
    player.page.get_by_role("dialog", name=second).get_by_role("button", name="Choose").tap()
    expect(player.page.locator("[data-offer=chosen]")).to_have_accessible_name(second)


@pytest.mark.long
def test_a_long_press_opens_a_card_without_picking_it(new_page, server):
    position = race(seat("old_earth", hand=["gem_world"], money=2, plays="settle"))
    player = Prepared(server, position.game).open(new_page("phone"))
    player.wait()
    dialog = player.page.get_by_role("dialog", name="Gem World")
    player.hold(player.card("Gem World"), until=dialog)
    dialog.get_by_role("button", name="Close").tap()
    expect(player.card("Gem World")).to_have_attribute("aria-pressed", "false")


@pytest.mark.long
def test_a_finger_can_ask_about_actions_phases_the_pool_and_the_track(new_page, server):
    player = Prepared(server, race(seat(*FEDERATION, chips=2), seat("new_sparta")).game).open(
        new_page("phone")
    )
    player.wait()
    dialog = player.page.get_by_role("dialog")

    def tells(words):
        expect(dialog).to_contain_text(words)
        player.check_screen()
        dialog.get_by_role("button", name="Close").tap()

    player.hold(player.button("Settle."), until=dialog)
    tells("Bonus: Draw a card after placing a world.")
    expect(player.button("Settle.")).to_have_attribute("aria-pressed", "false")
    player.page.get_by_role("list", name="Phases").get_by_role("button", name="Explore").tap()
    tells("Look at 2 cards and keep 1.")
    player.button("VP left").tap()
    tells("VP chips left: 22 of 24.")
    player.page.get_by_role("region", name="Ola").get_by_role("button", name="in the tableau").tap()
    tells("4 cards in the tableau. The game ends")


@pytest.mark.long
def test_a_tap_in_the_log_sheet_lights_the_lines_cards_for_a_moment(new_page, server):
    table = Prepared(server, race(seat("old_earth", hand=["public_works"], plays="develop")).game)
    page = new_page("phone")
    page.clock.install(time=0)
    player = table.open(page)
    player.play_until("action")
    page.clock.pause_at(3600)
    player.button("Game log").tap()
    page.get_by_role("dialog").get_by_role("button", name="You place Public Works").tap()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.locator("[data-card] > .lit")).to_have_accessible_name("Public Works")
    page.clock.run_for(3000)
    expect(page.locator("[data-card] > .lit")).to_have_count(0)


@pytest.mark.parametrize("size", ["desktop", "phone"])
@pytest.mark.long
def test_no_action_appears_where_skip_was(new_page, server, size):
    position = race(seat("old_earth", hand=["public_works"], plays="develop"), seat("new_sparta"))
    table = Prepared(server, position.game)
    page = new_page(size, motion=True)
    page.clock.install(time=0)
    player = table.open(page)
    expect(player.bar).to_contain_text("Waiting for Player 2")
    page.clock.pause_at(3600)
    table.move(1, "action:produce")
    skip = player.button("Skip ahead").bounding_box()
    player.press(player.button("Skip ahead"))
    expect(player.button("Pass")).to_be_visible()
    assert not any(overlap(skip, box) for box in player.bar.get_by_role("button").evaluate_all(BOXES))


@pytest.mark.long
def test_a_folded_hand_takes_new_cards_without_a_warning(new_page, server):
    worlds = ("gem_world", "comet_zone", "empath_world")
    ola = seat("old_earth", "public_works", *worlds, goods=worlds, money=2, plays="consume_trade")
    player = Prepared(server, race(ola).game).open(new_page("phone", motion=True))
    player.play_until("consume")
    hand = player.page.locator("[data-anchor='rack:hand']")
    expect(hand).to_be_hidden()
    expect(hand.locator("li")).to_have_count(7)


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.long
def test_nothing_covers_the_table_or_the_actions_of_a_phone(new_page, server, language):
    position = race(seat(*FEDERATION, hand=["space_marines"], money=6), seat("new_sparta"))
    player = Prepared(server, position.game).open(new_page("phone", language))
    player.wait()
    page = player.page
    for width, height in ((390, 844), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        for action in player.offers.all():
            expect(action).to_be_in_viewport(ratio=0.99)
        read = page.locator(".read").bounding_box()
        others = page.locator(".board, .racks, .prompt-bar button").evaluate_all(BOXES)
        assert not any(overlap(read, box) for box in others)


@pytest.mark.parametrize("size", ["desktop", "phone"])
@pytest.mark.long
def test_the_badge_of_a_new_card_keeps_off_its_face(new_page, server, size):
    table = Prepared(server, race(seat("old_earth", hand=["public_works"]), seat("new_sparta")).game)
    table.move(0, "action:develop")
    table.move(1, "action:develop")
    player = table.open(new_page(size, "pl"))
    player.play_until("action")
    badge, card = player.page.locator(".fresh").bounding_box(), player.card("Public Works").bounding_box()
    border = 2
    assert round(badge["y"] + badge["height"] - card["y"]) <= border


@pytest.mark.long
def test_a_thirteenth_card_shrinks_only_its_own_tableau(new_page, server):
    plain = [id for id in CARDS if id not in START_WORLDS]

    def card_width(longest):
        seats = [seat(START_WORLDS[0], *plain[: longest - 1]), *map(seat, START_WORLDS[1:4])]
        player = Prepared(server, race(*seats).game).open(new_page())
        card = player.page.locator("[data-anchor^='card:1:']")
        expect(card).to_be_visible()
        player.page.evaluate(SETTLED)
        return card.bounding_box()["width"]

    assert card_width(13) == card_width(12)


@pytest.mark.long
def test_the_total_stays_in_sight_above_many_bonuses(new_page, server):
    sixes = [id for id, card in CARDS.items() if card.scoring]
    seats = [seat(START_WORLDS[at], *sixes[at::4], chips=12, plays="produce") for at in range(4)]
    page = Prepared(server, race(*seats).game).open(new_page()).page
    expect(page.get_by_role("dialog").get_by_role("row", name="Total")).to_be_in_viewport(ratio=0.99)


@pytest.mark.long
def test_a_spectator_can_open_scores_cards_and_rules(new_page, server):
    table = Prepared(server, race(seat(*FEDERATION, money=3, chips=2), seat("new_sparta")).game)
    watcher = table.open(new_page(), None)
    page = watcher.page
    expect(watcher.bar).to_contain_text("Waiting for Ola and Player 2")
    expect(page.get_by_role("region", name="Your hand")).to_have_count(0)

    watcher.button("Ola: 10 VP").click()
    parts = page.get_by_role("dialog", name="Score: Ola")
    expect(parts.locator("tbody td")).to_have_text(["10", "4", "1", "3", "2", "3"])
    parts.get_by_role("button", name="Galactic Federation").click()
    expect(page.get_by_role("dialog", name="Galactic Federation")).to_contain_text(
        re.compile(r"Public Works:\s*1 VP")
    )
    page.reload()
    watcher.button("Rules and icons").click()
    expect(page.get_by_role("dialog")).to_contain_text("Alien technology: 5 cards")
    watcher.check_screen()


@pytest.mark.long
def test_the_end_screen_explains_a_tie(new_page, server):
    ola = seat("old_earth", money=2, chips=12, plays="produce")
    position = race(ola, seat("new_sparta", money=1, chips=13, plays="produce"))
    player = Prepared(server, position.game).open(new_page("phone"))
    end = player.page.get_by_role("dialog")
    expect(end).to_contain_text("the VP chips have run out")
    tie = end.get_by_text("most cards in hand plus goods: Ola (2) and Player 2 (1). Ola takes it.")
    expect(tie).to_be_in_viewport(ratio=0.99)
    player.screenshot("phone-en-tie")
