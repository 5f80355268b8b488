"""The pages around a game, as people meet them. Moves go through the API, not through a table."""

import re

import pytest
from playwright.sync_api import expect

GAME, TITLE = "rftg", "Race for the Galaxy"
YOUR_TURN = re.compile("Your turn")
REFUSED = "net::ERR_CONNECTION_(REFUSED|RESET)|WebSocket connection to .* failed"


def open_form(page):
    page.goto("/")
    page.get_by_role("article", name=TITLE).get_by_role("button").click()
    return page.get_by_role("dialog")


def prompt_bar(page):
    return page.get_by_role("region", name=re.compile("^(Your move|Twój ruch)$"))


def play_bots(page):
    open_form(page).get_by_role("button", name="Start the game").click()
    expect(prompt_bar(page)).to_be_visible()
    return Seat(page)


def invite_friend(page):
    form = open_form(page)
    form.get_by_label("Your name").fill("Host")
    form.get_by_role("radio", name="2", exact=True).first.check()
    form.get_by_label("Seat 2").select_option(label="A friend, by invite link")
    form.get_by_role("button", name="Get the invite link").click()
    return page.get_by_role("textbox", name="Invite link").input_value()


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


class Seat:
    """The seat that a page holds, to be played from outside it."""

    def __init__(self, page):
        self.id = page.url.rpartition("/")[2]
        self.key = f"starhall.table.{self.id}"
        self.token = page.evaluate("key => JSON.parse(localStorage[key]).token", self.key)

    def table(self, server):
        return server.call("GET", f"tables/{self.id}", self.token).json()

    def answer(self, server):
        """Answer the seat's prompts until the table waits for someone else."""
        while prompts := self.table(server)["prompts"]:
            move = {"prompt": prompts[0]["id"], "options": prompts[0]["options"][:1]}
            server.call("POST", f"tables/{self.id}/moves", self.token, **move)


def two_people(page, server):
    """The seats of the page's host and of a guest who has no page."""
    invite = invite_friend(page).partition("invite=")[2]
    host, guest = Seat(page), Seat(page)
    guest.token = server.call("POST", f"tables/{host.id}/join", invite=invite, name="Guest").json()["token"]
    expect(page).to_have_title(YOUR_TURN)
    expect(prompt_bar(page)).to_be_visible()
    return host, guest


@pytest.mark.parametrize(
    ("size", "language", "later", "notice"),
    [
        ("desktop", "en", "Not playable yet", "unofficial fan work"),
        ("phone", "pl", "Jeszcze niedostępna", "nieoficjalny projekt fanowski"),
    ],
)
def test_the_front_page_offers_what_the_server_plays(new_page, server, size, language, later, notice):
    playable = len(server.call("GET", "games").json())
    page = new_page(size, language)
    page.goto("/")
    games = page.get_by_role("article")
    expect(games).to_have_count(4)
    expect(games.get_by_role("button")).to_have_count(playable)
    expect(games.filter(has_text=later)).to_have_count(4 - playable)
    expect(page.get_by_role("contentinfo")).to_contain_text(notice)
    assert not scrolls_sideways(page)


def test_a_game_against_bots_is_two_clicks_away(new_page, server):
    page = new_page()
    seat = play_bots(page)
    expect(page).to_have_title(YOUR_TURN)
    assert [it["bot"] for it in seat.table(server)["seats"]] == [None, "normal", "normal"]


@pytest.mark.long
def test_the_form_is_remembered(new_page, server):
    page = new_page()
    form = open_form(page)
    form.get_by_label("Your name").fill("Host")
    form.get_by_role("radio", name="4").check()
    form.get_by_label("Seat 4").select_option(label="Easy bot")
    form.get_by_text("More options").click()
    form.get_by_role("spinbutton", name="Round limit").fill("30")
    form.get_by_role("button", name="Start the game").click()
    expect(prompt_bar(page)).to_be_visible()

    table = play_bots(page).table(server)
    assert [it["name"] or it["bot"] for it in table["seats"]] == ["Host", "normal", "normal", "easy"]
    assert table["options"]["max_rounds"] == 30


def test_two_people_meet_by_the_invite_link(new_page, server):
    host, guest = new_page(), new_page("phone", "pl")
    link = invite_friend(host)
    expect(host.get_by_text("This link opens only on this computer.")).to_be_visible()

    guest.goto(link)
    expect(guest.get_by_role("list", name="Miejsca")).to_contain_text("Host")
    assert not scrolls_sideways(guest)
    guest.get_by_label("Twoje imię").fill("Gość")
    guest.get_by_role("button", name="Zajmij miejsce").click()
    expect(guest).to_have_title(re.compile("Twoja kolej"))
    expect(host).to_have_title(YOUR_TURN)
    assert "invite" not in guest.url

    Seat(host).answer(server)
    expect(prompt_bar(host)).to_contain_text("Waiting for Gość")
    expect(host).not_to_have_title(YOUR_TURN)


@pytest.mark.long
def test_the_link_is_copied_without_the_clipboard_object_that_plain_http_lacks(new_page):
    page = new_page()
    page.add_init_script("delete Navigator.prototype.clipboard")
    link = invite_friend(page)
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_text("Link copied.")).to_be_visible()

    page.evaluate("document.body.append(document.createElement('textarea'))")
    page.locator("textarea").press("ControlOrMeta+V")
    expect(page.locator("textarea")).to_have_value(link)


@pytest.mark.long
def test_a_reload_keeps_the_seat_and_the_settings(new_page, server):
    page = new_page()
    host, _ = two_people(page, server)
    host.answer(server)
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("radio", name="Fast").check()
    page.get_by_role("radio", name="Polski").check()

    page.reload()
    expect(prompt_bar(page)).to_contain_text("Czekamy, aż Guest wykona ruch")
    expect(prompt_bar(page).get_by_role("button", name="Zatwierdź")).to_be_disabled()
    page.get_by_role("button", name="Ustawienia").click()
    expect(page.get_by_role("radio", name="Szybkie")).to_be_checked()


@pytest.mark.long
def test_a_returning_player_sees_where_they_left(new_page, server):
    page = new_page()
    host, guest = two_people(page, server)
    host.answer(server)
    page.get_by_role("link", name="Front page").click()
    guest.answer(server)
    page.go_back()
    expect(page.get_by_role("region", name="Game log")).to_contain_text("Since you left")


def test_the_next_prompt_waits_for_playback_which_a_key_skips(new_page, server):
    page = new_page(motion=True)
    page.clock.install(time=0)
    host, guest = two_people(page, server)
    host.answer(server)
    expect(prompt_bar(page)).to_contain_text("Waiting for Guest")
    page.clock.pause_at(3600)
    guest.answer(server)
    expect(page).to_have_title(YOUR_TURN)
    skip = prompt_bar(page).get_by_role("button", name="Skip ahead")
    expect(skip).to_be_visible()
    expect(prompt_bar(page).get_by_role("status")).to_be_empty()

    page.keyboard.press("Escape")
    expect(skip).to_be_hidden()
    expect(prompt_bar(page).get_by_role("status")).not_to_be_empty()


def test_an_open_page_outlives_a_restart_of_the_server(new_page, server):
    page = new_page()
    host, guest = two_people(page, server)
    host.answer(server)
    expect(prompt_bar(page)).to_contain_text("Waiting for Guest")
    undo = prompt_bar(page).get_by_role("button", name="Undo")
    new_page.provoke(REFUSED)

    server.stop()
    try:
        expect(page.get_by_role("alert")).to_contain_text("No connection")
        undo.click()
    finally:
        server.start()
    expect(page).to_have_title(YOUR_TURN)
    expect(page.get_by_role("alert")).to_have_count(0)

    host.answer(server)
    guest.answer(server)
    news = page.get_by_role("log", name="Latest moves")
    expect(news.get_by_text("Round 1")).to_have_count(1)
    expect(news.get_by_text("You take back a choice.")).to_have_count(1)


@pytest.mark.long
def test_my_tables_put_my_turn_first_and_can_be_removed(new_page):
    page = new_page()
    play_bots(page)
    invite_friend(page)
    page.goto("/")
    tables = page.get_by_role("region", name="Your tables").get_by_role("listitem")
    expect(tables).to_contain_text(["Your turn", "Waiting for players"])

    tables.first.get_by_role("button").click()
    page.get_by_role("button", name="Keep").click()
    expect(tables).to_have_count(2)
    tables.first.get_by_role("button").click()
    page.get_by_role("button", name="Remove", exact=True).click()
    page.reload()
    expect(tables).to_have_text([re.compile("Waiting for players")])


def test_every_games_play_button_is_in_sight_on_a_desktop(new_page):
    page = new_page(language="pl")
    page.goto("/")
    buttons = page.get_by_role("button", name="Graj")
    expect(buttons).to_have_count(4)
    for button in buttons.all():
        expect(button).to_be_in_viewport(ratio=1)


def test_the_end_screen_offers_a_rematch(new_page, server):
    page = new_page()
    form = open_form(page)
    form.get_by_text("More options").click()
    form.get_by_role("spinbutton", name="Round limit").fill("2")
    form.get_by_role("button", name="Start the game").click()
    expect(prompt_bar(page)).to_be_visible()
    seat = Seat(page)
    end = page.get_by_role("dialog", name="Game over")
    while not seat.table(server)["result"]:
        page.wait_for_function(
            "() => document.title.includes('Your turn') || document.querySelector('dialog[open]')"
        )
        seat.answer(server)

    expect(end.get_by_role("figure").get_by_role("rowheader")).to_have_text(["Round 1", "Round 2"])
    end.get_by_role("button", name="Rematch").click()
    expect(page).to_have_title(YOUR_TURN)
    before, after = seat.table(server), Seat(page).table(server)
    assert after["id"] != before["id"]
    assert (after["seats"], after["options"]) == (before["seats"], before["options"])


@pytest.mark.long
def test_two_people_meet_again_in_a_rematch(new_page, server):
    made = server.call("POST", "tables", game=GAME, seats=["open", "open"], options={"max_rounds": 1}).json()
    pages = [new_page(), new_page("phone")]
    for page in pages:
        page.goto(f"/t/{made['id']}?invite={made['invite']}")
        page.get_by_label("Your name").fill("Guest")
        page.get_by_role("button", name="Take a seat").click()
        expect(page).to_have_url(f"/t/{made['id']}")
    seats = [Seat(page) for page in pages]
    while not seats[0].table(server)["result"]:
        for seat in seats:
            seat.answer(server)

    for page, label in zip(pages, ["Rematch", "Join the rematch"], strict=True):
        page.get_by_role("button", name=label, exact=True).click()
        expect(page).to_have_title(YOUR_TURN)
    assert pages[0].url == pages[1].url
    assert [Seat(page).table(server)["seat"] for page in pages] == [0, 1]


def test_a_full_table_can_be_watched(new_page, server):
    table = server.call("POST", "tables", game=GAME, seats=["me", "me"]).json()
    page = new_page()
    page.goto(f"/t/{table['id']}?invite={table['invite']}")
    expect(page.get_by_role("heading", name="This table is full")).to_be_visible()
    page.get_by_role("button", name="Just watch").click()
    expect(page.get_by_role("banner")).to_contain_text("Watching")
    expect(prompt_bar(page)).to_contain_text("Waiting for Player 1 and Player 2")
    expect(prompt_bar(page).get_by_role("button")).to_have_count(0)


def test_a_bad_invite_is_explained(new_page, server):
    table = server.call("POST", "tables", game=GAME, seats=["me", "open"]).json()
    page = new_page()
    new_page.provoke("status of 403")
    page.goto(f"/t/{table['id']}?invite={table['invite'][:-1]}")
    page.get_by_label("Your name").fill("Guest")
    page.get_by_role("button", name="Take a seat").click()
    expect(page.get_by_role("heading", name="This invite does not work")).to_be_visible()


@pytest.mark.long
def test_a_token_that_fits_no_seat_is_replaced_from_the_key_or_else_explained(new_page, server):
    page = new_page()
    new_page.provoke("status of 401")
    link = invite_friend(page)
    spoil = "key => localStorage[key] = JSON.stringify({...JSON.parse(localStorage[key]), token: 'stale'})"
    page.evaluate(spoil, Seat(page).key)
    page.reload()
    expect(page.get_by_role("textbox", name="Invite link")).to_have_value(link)

    seat = Seat(page)
    server.call("POST", f"tables/{seat.id}/reissue", seat.token, seat=0)
    expect(page.get_by_role("heading", name="Your seat is not recognised")).to_be_visible()
    page.get_by_role("button", name="Just watch").click()
    expect(page.get_by_role("heading", name="Waiting for one more player")).to_be_visible()
    expect(page.get_by_role("textbox", name="Invite link")).to_have_count(0)


def test_a_missing_table_leads_home(new_page):
    page = new_page("phone", "pl")
    page.goto("/t/missing")
    expect(page.get_by_role("heading", name="Nie ma takiego stołu")).to_be_visible()
    page.get_by_role("link", name="Przejdź na stronę główną").click()
    expect(page.get_by_role("article")).to_have_count(4)
