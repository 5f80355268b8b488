"""People at one table, each in a browser of their own or all at one."""

import re
import time

import pytest
from playwright.sync_api import expect

import starhall
from starhall.kernel.registry import game_ids
from starhall.tables.alarms import ring
from tests.browser.company import YOUR_TURN, affairs, chat, chat_button, look_over, menu, press, say
from tests.browser.positions import Prepared
from tests.browser.rftg_player import Player
from tests.browser.test_shell import Seat, invite_friend, open_form, prompt_bar
from tests.tables.helpers import hall_on, open_file

TITLE = """it => {
    const range = document.createRange();
    range.selectNodeContents(it.firstChild);
    const [text, room] = [range.getBoundingClientRect(), it.parentNode.getBoundingClientRect()];
    const whole = text.width <= it.clientWidth && text.bottom <= room.bottom;
    return getComputedStyle(it.firstChild).opacity === "0" ? "hidden" : whole ? "whole" : "cut";
}"""
LAN = "http://192.0.2.7:8000"
PLAIN_HTTP = """
    delete Navigator.prototype.clipboard;
    delete Navigator.prototype.serviceWorker;
    delete Crypto.prototype.randomUUID;
    delete Crypto.prototype.subtle;
    Object.defineProperty(window, "isSecureContext", { value: false });
"""


class Line:
    """A page's WebSockets, which can be cut."""

    def __init__(self, page):
        page.add_init_script("""
            window.sockets = [];
            window.WebSocket = class extends WebSocket {
                constructor(url) { super(url); sockets.push(this); }
                send(data) { window.cut ? this.close() : super.send(data); }
            };
        """)
        self._page = page

    def cut(self):
        self._page.evaluate("window.cut = true; sockets.forEach((it) => it.close())")

    def mend(self):
        self._page.evaluate("window.cut = false; dispatchEvent(new Event('online'))")


def answer(player):
    player.choose(player.wait())
    player.confirm()


def test_three_people_join_play_chat_drop_undo_and_hand_over_a_seat(new_page, server):
    ola, jan, ewa = new_page(), new_page("phone", "pl"), new_page()
    jan.add_init_script(PLAIN_HTTP)
    line = Line(ewa)
    form = open_form(ola)
    form.get_by_label("Your name").fill("Ola")
    form.get_by_role("switch", name="First game").check()
    for number in (2, 3):
        form.get_by_label(f"Seat {number}").select_option(label="A friend, by invite link")
    press(form, "Get the invite link")
    link = ola.get_by_role("textbox", name="Invite link").input_value()

    jan.goto(link)
    jan.get_by_label("Twoje imię").fill("Jan")
    expect(jan.get_by_role("radio", name="Niebieski")).to_be_disabled()
    jan.get_by_role("radio", name="Fioletowy").check()
    look_over(jan, "join")
    press(jan, "Zajmij miejsce")
    say(jan, "<b>Cześć</b>")
    ewa.goto(link)
    ewa.get_by_label("Your name").fill("Ewa")
    press(ewa, "Take a seat")
    players = [Player(page) for page in (ola, jan, ewa)]
    for player in players:
        assert player.wait() == "action"
    empire = ola.get_by_role("region", name="Jan", exact=True)
    assert empire.evaluate("it => getComputedStyle(it).getPropertyValue('--seat')") == "#c69cff"

    say(ola, "Between us", to="Privately to Jan")
    expect(chat_button(jan)).to_have_accessible_name("Czat, nieprzeczytane: 1, w tym wiadomość prywatna")
    expect(chat(jan)).to_contain_text(re.compile("Ola.*tylko do ciebie.*Between us", re.DOTALL))
    look_over(jan, "chat", axe=True)
    jan.keyboard.press("Escape")
    expect(chat_button(jan)).to_have_accessible_name("Czat")

    answer(players[2])
    expect(prompt_bar(ewa)).to_contain_text("Waiting for Ola and Jan")
    line.cut()
    expect(ewa.get_by_role("alert")).to_contain_text("No connection")
    answer(players[0])
    answer(players[1])
    say(ola, "Still there?", to="To everyone")
    line.mend()
    expect(ewa.get_by_role("alert")).to_have_count(0)
    expect(chat(ewa).locator(".said p:last-child")).to_have_text(["<b>Cześć</b>", "Still there?"])
    look_over(ewa, "chat-desktop")
    ewa.keyboard.press("Escape")
    seats = [Seat(page) for page in (ola, jan, ewa)]
    assert all(it["kind"] != "action" for seat in seats for it in seat.table(server)["prompts"])

    menu(jan, "Poproś o cofnięcie", "Zapytaj stół")
    expect(affairs(ola)).to_contain_text("Jan asks to undo, back to a point in round 1.")
    look_over(ola, "proposal")
    press(ola, "Agree")
    expect(affairs(jan)).to_contain_text("Bez odpowiedzi: Ewa.")
    look_over(jan, "proposal-phone")
    expect(ewa).to_have_title(YOUR_TURN)
    press(ewa, "Agree")
    expect(ola.get_by_role("log", name="Latest moves")).to_contain_text("play goes back to an earlier point")
    expect(jan.locator("[data-prompt]")).to_have_attribute("data-kind", "action")

    menu(jan)
    look_over(jan, "menu", axe=True)
    press(jan, "Niech gra za mnie bot")
    press(jan, "Oddaj miejsce botowi")
    expect(affairs(jan)).to_contain_text("Gra za ciebie bot.")
    expect(ola.get_by_role("log", name="Latest moves")).to_contain_text(
        re.compile("play goes back.*Jan chooses", re.DOTALL)
    )
    expect(empire.get_by_role("img", name="Jan (a bot is standing in)")).to_be_visible()
    press(affairs(jan), "Wróć do gry")
    expect(chat(ola)).to_contain_text(
        re.compile("Jan handed the seat to a bot.*Jan took the seat back", re.DOTALL)
    )
    assert seats[1].table(server)["stand_ins"] == [None, None, None]


def test_a_curtain_stands_between_people_who_share_a_device(new_page, server):
    page = new_page("phone")
    form = open_form(page)
    form.get_by_label("Your name").fill("Ola")
    form.get_by_role("radio", name="2", exact=True).first.check()
    form.get_by_label("Seat 2").select_option(label="A friend, on this device")
    form.get_by_label("Name of player 2").fill("Jan")
    press(form, "Start the game")
    player, hands = Player(page), []
    for name in ("Ola", "Jan"):
        expect(page.get_by_role("heading", name=f"Pass the device to {name}")).to_be_visible()
        assert page.locator("[data-card], [role=log], [role=dialog]").count() == 0
        assert not any(card in page.content() for hand in hands for card in hand)
        look_over(page, "curtain")
        press(page, f"I am {name}")
        assert player.wait() == "discard"
        hands.append(player.offers.locator("> .visually-hidden:first-child").all_inner_texts())
        look_over(page, "shared")
        answer(player)
    assert [len(set(hand)) > 2 for hand in hands] == [True, True]
    assert hands[0] != hands[1]

    page.reload()
    press(page, "I am Ola")
    menu(page, "Abandon the game", "Ask the table")
    press(page, "Agree (Jan)")
    end = page.get_by_role("dialog", name="Game over")
    expect(end).to_contain_text(re.compile("Nobody wins.*agreed to abandon", re.DOTALL))
    look_over(page, "abandoned")
    press(end, "Rematch")
    expect(page.get_by_role("button", name=re.compile("^I am"))).to_have_count(2)


@pytest.mark.long
def test_the_host_arranges_the_lobby_and_keeps_order(new_page, server):
    host, guest = new_page(), new_page("phone", "pl")
    site = server.call("GET", "site").json() | {"lan_url": LAN}
    host.route("**/api/site", lambda route: route.fulfill(json=site))
    link = invite_friend(host)
    assert link.startswith(f"{LAN}/t/")
    expect(host.get_by_role("img", name="The same link as a QR code")).to_be_visible()

    press(host, "Seats and options")
    press(host, "Add a seat")
    host.get_by_role("switch", name="First game").check()
    look_over(host, "arrange")
    press(host, "Save")
    press(host, "House rules")
    host.get_by_role("radio", name="Not allowed").check()
    host.get_by_label("Time for each decision").select_option(label="15 minutes")
    look_over(host, "rules", axe=True)
    press(host, "Save")

    guest.goto(link.removeprefix(LAN))
    guest.get_by_label("Twoje imię").fill("Jan")
    press(guest, "Zajmij miejsce")
    press(guest, "Usiądź tutaj, na miejscu 3")
    expect(host.get_by_role("listitem")).to_contain_text(["Host", "Open seat", "Jan"])
    expect(guest.get_by_text("Bez widzów. Bez podpowiedzi. Czas na każdą decyzję: 15 minut.")).to_be_visible()
    look_over(host, "lobby", axe=True)
    assert host.locator(".topics button").evaluate_all("all => all.every((it) => it.offsetHeight < 48)")
    look_over(guest, "lobby-phone")
    press(guest, "Zasady stołu")
    press(host, "House rules")
    host.get_by_label("Time until a reminder").select_option(label="2 hours")
    press(host, "Save")
    expect(guest.get_by_label("Czas do przypomnienia").locator(":checked")).to_have_text("2 godziny")
    press(host, "Start with bots")
    press(host, "Start the game")
    expect(guest.get_by_role("timer", name="Twój pozostały czas")).to_have_text(re.compile(r"1[45]:\d\d"))
    assert Player(guest).wait() == "action"
    look_over(guest, "clock")
    say(host, "Quick, now")
    glimpse, clock = guest.locator(".glimpse p", has_text="Quick").bounding_box(), guest.get_by_role("timer")
    assert glimpse["y"] >= clock.evaluate("it => it.getBoundingClientRect().bottom")

    menu(host, "Pause the game")
    expect(guest.get_by_role("timer")).to_have_count(0)
    press(affairs(guest), "Wznów grę")
    menu(host, "Players")
    look_over(host, "people")
    press(host, "Reissue the seat: Jan")
    press(host, "Reissue the seat")
    seat_link = host.get_by_role("textbox", name="Link to the seat").input_value().removeprefix(LAN)
    host.keyboard.press("Escape")
    expect(guest.get_by_role("heading", name="Nie rozpoznajemy twojego miejsca")).to_be_visible()
    press(guest, "Tylko oglądaj")
    expect(guest.get_by_role("heading", name="To prywatny stół")).to_be_visible()
    guest.goto(seat_link)
    expect(guest).to_have_title(YOUR_TURN)
    assert "token" not in guest.url
    expect(chat(guest)).to_contain_text("Host wydaje nowy link do miejsca, które zajmuje Jan.")

    menu(guest, "Poddaj się", "Poddaj się ostatecznie")
    expect(affairs(guest)).to_contain_text("Po twojej rezygnacji")
    menu(host, "Resign", "Resign for good")
    expect(host.get_by_role("dialog", name="Game over")).to_contain_text("ended by resignation")
    look_over(host, "resigned")
    press(host, "Back to the table")
    menu(host, "Delete the table", "Delete for good")
    expect(guest.get_by_role("heading", name="Nie ma takiego stołu")).to_be_visible()
    expect(host.get_by_role("article")).to_have_count(4)
    expect(host.get_by_role("region", name="Your tables")).to_have_count(0)


@pytest.mark.long
def test_a_guest_leaves_the_lobby_comes_back_and_is_asked_about_a_bot(new_page, server):
    host, guest = new_page(), new_page("phone")
    link = invite_friend(host)
    press(host, "Seats and options")
    press(host, "Add a seat")
    press(host, "Save")
    for leaving in (True, False):
        guest.goto(link)
        guest.get_by_label("Your name").fill("Jan")
        press(guest, "Take a seat")
        expect(host.get_by_role("listitem")).to_contain_text(["Host", "Jan", "Open seat"])
        if leaving:
            press(guest, "Leave the table")
            press(guest, "Leave")
            expect(guest.get_by_role("article")).to_have_count(4)
            expect(host.get_by_role("listitem")).to_contain_text(["Host", "Open seat", "Open seat"])
    press(host, "Start with bots")
    press(host, "Start the game")

    for answer, outcome in (("Object", r"^\s*$"), ("Agree", "A bot is playing for you")):
        menu(host, "Players", "Ask for a bot: Jan", "Ask for a bot")
        expect(affairs(guest)).to_contain_text("Host asks for a bot to stand in for you.")
        look_over(guest, "asked-about-a-bot")
        press(affairs(guest), answer)
        expect(affairs(guest)).to_have_text(re.compile(outcome))


@pytest.mark.long
def test_the_host_adds_keeps_and_removes_a_pack_in_the_lobby(new_page, server, tmp_path):
    made = server.call("POST", "tables", game="new_frontiers", seats=["me", "open", "open"]).json()
    path = f"tables/{made['id']}"
    joined = server.call("POST", f"{path}/join", invite=made["invite"], name="Jan").json()
    host, guest = new_page(), new_page("phone", "pl")
    for page, token in ((host, made["tokens"][0]), (guest, joined["token"])):
        page.goto(f"/t/{made['id']}#token={token}")
    (tmp_path / "bad.yaml").write_text("game: chess")
    (tmp_path / "box.yaml").write_text(server.call("GET", "games/new_frontiers/pack").text, "utf-8")
    new_page.provoke("status of 422")

    def save():
        press(host, "Save")
        expect(host.get_by_role("dialog")).to_have_count(0)
        press(host, "Seats and options")
        return server.call("GET", path).json()["options"]["pack"]

    press(host, "Seats and options")
    host.get_by_label("Choose a pack").set_input_files(tmp_path / "bad.yaml")
    expect(host.get_by_text("Mistakes: 1")).to_be_visible()
    press(host, "Save")
    host.get_by_label("Choose a pack").set_input_files(tmp_path / "box.yaml")
    expect(host.get_by_role("dialog").locator(".good")).to_be_visible()
    assert save() is True
    expect(host.get_by_text("This table’s pack")).to_be_visible()
    look_over(host, "lobby-pack", axe=True)
    press(guest, "Miejsca i opcje")
    guest.get_by_text("Pakiet stołu").scroll_into_view_if_needed()
    expect(guest.get_by_label("Wybierz pakiet")).to_be_disabled()
    look_over(guest, "lobby-pack-phone")
    assert save() is True
    press(host, "Play without this pack")
    assert save() is None
    expect(guest.get_by_text("Pakiet stołu")).to_have_count(0)
    expect(host.get_by_text("or drop its file here")).to_be_visible()
    expect(host.get_by_text("box.yaml")).to_have_count(0)


@pytest.mark.long
def test_an_undo_whose_reply_is_lost_is_not_called_a_failure(new_page, server):
    table = Prepared(server, starhall.new_game("rftg", players=2, seed=1, first_game=True))
    table.move(0, "action:develop")
    page = table.visit(new_page())
    new_page.provoke("ERR_FAILED|status of 409")
    page.route("**/undo", lambda route: (route.fetch(), route.abort()), times=1)
    with page.expect_response("**/log?after=*"):
        press(page, "Undo")
    assert Player(page).wait() == "action"
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.long
def test_a_proposal_says_until_when_it_is_open_and_the_chat_that_it_lapsed(new_page, server):
    table = Prepared(server, starhall.new_game("rftg", players=3, seed=1, first_game=True))
    table.move(0, "action:develop")
    minute = int(time.time() // 60)
    night = {"zone": "UTC", "start": (minute - 60) % 1440, "end": (minute + 420) % 1440}
    server.call("POST", f"tables/{table.id}/seat", table.tokens[2], night=night)
    ola, jan = table.visit(new_page()), table.visit(new_page("phone", "pl"), 1)
    menu(ola, "Ask to undo", "Ask the table")
    menu(ola, "Players", "Ask for a bot: Player 3")
    look_over(ola, "ask-for-a-bot")
    press(ola.locator("dialog[open]"), "Ask for a bot")
    expect(affairs(ola)).to_contain_text(re.compile("Open until .+Time to object: until ", re.DOTALL))
    expect(affairs(jan)).to_contain_text(re.compile("Prośba ważna do .+Czas na sprzeciw: do ", re.DOTALL))
    look_over(ola, "proposals")
    look_over(jan, "proposals-phone")
    assert affairs(jan).bounding_box()["height"] < jan.viewport_size["height"] / 5
    engine = open_file(server.database)
    ring(hall_on(engine, clock=lambda: table.table()["proposals"][0]["lapses_at"] + 60_000), table.id)
    engine.dispose()
    expect(chat(ola)).to_contain_text("The undo that Ola asked for has lapsed")
    expect(chat(jan)).to_contain_text(re.compile("Ola nie dostaje .+ prośba o cofnięcie wygasa"))
    look_over(jan, "lapsed-phone")


@pytest.mark.long
@pytest.mark.parametrize("game", game_ids())
def test_a_phones_top_bar_never_cuts_the_title_off(new_page, server, game):
    table = Prepared(server, starhall.new_game(game, players=3, seed=1))
    for seat, clock, width in (
        (0, None, 390),
        (0, None, 360),
        (0, 900, 390),
        (0, 86_000, 360),
        (None, 86_000, 360),
    ):
        server.call("POST", f"tables/{table.id}/house_rules", table.tokens[0], clock=clock, coach=False)
        page = table.visit(new_page("phone", "pl"), seat)
        page.set_viewport_size({"width": width, "height": 740})
        expect(page.get_by_role("main")).to_be_visible()
        if seat is not None and game != "rftg":
            expect(
                page.get_by_role("banner").get_by_role("button", name=re.compile("rozkazy", re.I))
            ).to_be_visible()
        page.evaluate("document.fonts.ready")
        look_over(page, f"title-{game}-{seat}-{clock}-{width}")
        assert page.get_by_role("banner").locator("h1").evaluate(TITLE) in ("whole", clock and "hidden")
        page.close()


@pytest.mark.long
@pytest.mark.parametrize("game", game_ids())
def test_a_phone_shows_for_whom_a_bot_plays_and_no_orders_after_resigning(new_page, server, game):
    table = Prepared(server, starhall.new_game(game, players=4, seed=1))
    page = table.visit(new_page("phone"))
    expect(prompt_bar(page)).to_be_visible()
    orders = page.get_by_role("button", name="Standing orders")
    expect(orders).to_have_count(int(game != "rftg"))
    expect(page.locator("[data-bot]")).to_have_count(0)
    server.call("POST", f"tables/{table.id}/stand_in", table.tokens[1], bot="easy")
    server.call("POST", f"tables/{table.id}/resign", table.tokens[0])
    for seat, name in enumerate(("Ola (resigned)", "Player 2 (a bot is standing in)")):
        button = page.get_by_role("button", name=name).first
        expect(button.locator(f"[data-bot='{seat}']")).to_be_in_viewport()
    expect(page.get_by_role("button").get_by_text("Player 3", exact=True).first).to_be_visible()
    expect(orders).to_have_count(0)
    look_over(page, f"stand-ins-{game}")
