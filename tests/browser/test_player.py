"""A player's key, private link and notices. The services and the subscription are mocks."""

import json
import re
import threading
from http.server import ThreadingHTTPServer

import http_ece
import pytest
from playwright.sync_api import expect

import starhall
from tests.browser.company import YOUR_TURN, look_over, press
from tests.browser.conftest import Server
from tests.browser.positions import Prepared
from tests.browser.test_shell import Seat, open_form
from tests.server.test_notices import Mailbox, subscription

PASSPHRASE = "żółty księżyc"
MOCK_PUSH = """
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async () => ({ toJSON: () => (%s) });
"""


@pytest.fixture(scope="module")
def mailbox():
    with ThreadingHTTPServer(("127.0.0.1", 0), Mailbox) as service:
        service.place, service.letters, service.statuses = f"127.0.0.1:{service.server_port}", [], []
        threading.Thread(target=service.serve_forever, args=(0.02,)).start()
        yield service
        service.shutdown()


@pytest.fixture(scope="module")
def server(tmp_path_factory, mailbox):
    running = Server(
        tmp_path_factory.mktemp("server"),
        *("--passphrase", PASSPHRASE),
        *("--push-origin", f"http://{mailbox.place}"),
        *("--notify", f"Hook=json://{mailbox.place}/hook/{{}}"),
    )
    running.start()
    yield running
    running.stop()


def my_tables(page):
    return page.get_by_role("region", name=re.compile("Your tables|Twoje stoły")).get_by_role("listitem")


def test_a_private_link_carries_old_and_new_seats_to_another_device(new_page, server):
    table = Prepared(server, starhall.new_game("rftg", players=2, seed=1))
    laptop, phone = new_page(), new_page("phone", "pl")
    released = {"id": table.id, "game": "rftg", "token": table.tokens[0], "seen": 0, "visited": 0}
    laptop.add_init_script(
        f"localStorage['starhall.table.{table.id}'] ??= {json.dumps(json.dumps(released))}"
    )

    new_page.provoke("status of 403")
    form = open_form(laptop)
    form.get_by_label("Seat 2").select_option(label="A friend, by invite link")
    form.get_by_label("Passphrase").fill("wrong")
    press(form, "Get the invite link")
    expect(form.get_by_role("alert")).to_have_text("That is not this server’s passphrase.")
    form.get_by_label("Passphrase").fill(PASSPHRASE)
    press(form, "Get the invite link")
    expect(laptop.get_by_role("textbox", name="Invite link")).to_be_visible()
    lobby = Seat(laptop)

    laptop.goto("/me")
    laptop.get_by_role("radio", name="Set hours").check()
    laptop.get_by_label("From", exact=True).fill("23:30")
    press(laptop, "Save the night")
    expect(laptop.get_by_text("Saved for all your tables.")).to_be_visible()
    assert [it["night"]["start"] for it in (table.table(), lobby.table(server))] == [23 * 60 + 30] * 2
    press(laptop, "Show my private link")
    link = laptop.get_by_role("textbox", name="Your private link").input_value()
    look_over(laptop, "me", axe=True)

    phone.add_init_script("Object.defineProperty(window, 'isSecureContext', { value: false })")
    phone.goto(link)
    expect(phone.get_by_text("Link przenosi 2 stoły.")).to_be_visible()
    assert "key" not in phone.url
    look_over(phone, "adopt")
    press(phone, "Tak, to mój link")
    expect(my_tables(phone)).to_contain_text(["Twoja kolej", "Czeka na graczy"])
    look_over(phone, "front")
    my_tables(phone).first.get_by_role("link").click()
    expect(phone.get_by_role("region", name="Twój ruch")).to_be_visible()
    expect(phone).to_have_title(YOUR_TURN)

    phone.goto("/me")
    expect(phone.get_by_label("Od", exact=True)).to_have_value("23:30")
    expect(phone.get_by_text("tylko z adresów HTTPS")).to_be_visible()
    expect(phone.get_by_role("button", name="Powiadamiaj w tej przeglądarce")).to_have_count(0)
    look_over(phone, "me-phone")
    press(phone, "Zapomnij mnie na tym urządzeniu")
    press(phone, "Zapomnij mnie")
    expect(phone.get_by_role("article")).to_have_count(4)
    assert link.partition("key=")[2] not in phone.evaluate("JSON.stringify(localStorage)")
    assert table.table()["seat"] == 0


def test_notices_go_to_a_service_and_to_the_browser(new_page, server, mailbox):
    page = new_page()
    address, secrets = subscription(f"http://{mailbox.place}/push/abc")
    page.add_init_script(MOCK_PUSH % json.dumps({"endpoint": address["target"], "keys": address}))
    page.context.grant_permissions(["notifications"])
    page.goto("/me")
    page.get_by_label("Your address, topic or id there").fill("ola")
    press(page, "Add the address")
    press(page, "Test: Hook: ola")
    expect(page.get_by_text("A test notice was sent.")).to_be_visible()
    press(page, "Remove: Hook: ola")
    expect(page.get_by_text("Removed.")).to_be_visible()

    press(page, "Notify me in this browser")
    press(page, "Test: This browser")
    expect(page.get_by_text("A test notice was sent.")).to_be_visible()
    look_over(page, "notices")
    assert [path for path, _ in mailbox.letters] == ["/hook/ola", "/push/abc"]

    letter = http_ece.decrypt(mailbox.letters[1][1], **secrets).decode()
    [worker] = page.context.service_workers
    shown = worker.evaluate(
        """(data) => new Promise((resolve) => {
            registration.showNotification = async (title, { body }) => resolve([title, body]);
            dispatchEvent(new PushEvent("push", { data }));
        })""",
        letter,
    )
    assert shown == ["Starhall", json.loads(letter)["body"]]
