"""Notices, sent to a mock service on loopback."""

import json
import os
import threading
import time
from base64 import urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from sqlalchemy import delete

from starhall.server.courier import Courier
from starhall.server.errors import LaunchError
from starhall.server.sending import BadAddress, Sender
from starhall.server.site import Site, read_push_origins, read_services
from starhall.server.storage import open_storage
from starhall.tables import notices, schema
from starhall.tables.alarms import ring
from starhall.tables.lobby import Newcomer
from tests.server.helpers import Caller, as_command, new_key, new_table, problem
from tests.tables.helpers import PATIENCE, hall_on, only, register_duel

HOUR = 3600


class Mailbox(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.server.letters.append((self.path, body))
        self.send_response(self.server.statuses.pop(0) if self.server.statuses else 200)
        self.send_header("location", "/elsewhere")
        self.send_header("content-length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def mailbox():
    with ThreadingHTTPServer(("127.0.0.1", 0), Mailbox) as server:
        server.place = f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def site(mailbox):
    return Site(
        public_url="https://starhall.test",
        push_origins=read_push_origins([f"http://{mailbox.place}"]),
        services=read_services([f"Hook=json://{mailbox.place}/hook/{{}}"]),
    )


@pytest.fixture(autouse=True)
def empty(hall, mailbox):
    mailbox.letters, mailbox.statuses = [], []
    with hall.store.writing() as connection:
        connection.execute(delete(schema.addresses))


@pytest.fixture
def after(hall, site, clock, mailbox):
    """Lets time pass, and gives the texts that came meanwhile. Each time is a new server's."""

    def after(seconds):
        clock.wait(seconds)
        for table_id in hall.store.wake_times(clock()):
            ring(hall, table_id)
        first = len(mailbox.letters)
        Courier(hall, site).deliver_due()
        return sorted(json.loads(body)["message"].split("\n")[0] for _, body in mailbox.letters[first:])

    return after


def as_player(http, key=None):
    player = Caller(http, "", key or new_key())
    player.path = "/api/players/me/addresses"
    return player


def listening(caller, language="en"):
    player = as_player(caller.http)
    caller.do("/seat", player=player.token)
    player.do("", service="Hook", target="jan", language=language)
    return player


def asked_after_a_move(http, **settings):
    """Jan has moved, and Ola's move then asks him again."""
    ola, jan = new_table(http, first_game=True)
    listening(jan, **settings)
    jan.move("action:explore_5")
    ola.move("action:explore_5")
    return ola, jan


def test_your_turn_is_sent_once_and_holds_nothing_but_the_game_and_a_link(http, after, mailbox):
    _, jan = asked_after_a_move(http, language="pl")
    assert (after(19), after(1), after(24 * HOUR)) == ([], ["Twój ruch."], [])
    [(path, body)] = mailbox.letters
    assert (path, json.loads(body)["title"]) == ("/hook/jan", "Race for the Galaxy")
    assert json.loads(body)["message"] == f"Twój ruch.\nhttps://starhall.test/t/{jan.table_id}"


def test_a_player_who_answers_at_once_is_not_disturbed(http, after):
    _, jan = asked_after_a_move(http)
    while jan.table["prompts"]:
        jan.move(jan.prompt["options"][0])
    assert after(HOUR) == []


def test_a_notice_is_tried_again_until_it_is_taken_or_given_up(http, after, mailbox, caplog):
    asked_after_a_move(http)
    mailbox.statuses = [500, 503]
    assert [len(after(it)) for it in (20, 29, 1, 120, 24 * HOUR)] == [1, 0, 1, 1, 0]
    asked_after_a_move(http)
    mailbox.statuses = [500] * 20
    assert sum(len(after(24 * HOUR)) for _ in range(12)) == len(notices.RETRY_SECONDS) + 1
    assert "not sent" in caplog.text
    assert "hook" not in caplog.text


def test_a_move_that_is_not_stored_queues_no_notice(http, after, monkeypatch):
    ola, jan = new_table(http, first_game=True)
    listening(jan)
    jan.move("action:explore_5")
    queue = notices.queue
    monkeypatch.setattr(notices, "queue", lambda *arguments: queue(*arguments) or 1 / 0)
    assert ola.post("/moves", prompt=ola.prompt["id"], options=["action:explore_5"]).status_code == 500
    monkeypatch.undo()
    jan.do("/undo", undo=jan.table["undo"])
    jan.move("action:explore_5")
    assert (ola.prompt["kind"], after(HOUR)) == ("action", [])


def test_messages_proposals_stand_ins_and_results_notify(http, after):
    ola, jan = new_table(http)
    listening(jan)
    for _ in range(3):
        ola.do("/chat", text="the code is 1234", to=1)
    ola.do("/chat", text="Hello all")
    ola.do("/proposals", kind="stand_in", seat=1)
    assert after(20) == ["The table has a proposal for you to answer.", "You have a private message."]
    assert after(40) + after(20) == ["A bot is playing for you. You can take your seat back at any time."]
    ola.do("/resign")
    assert after(20) == ["The game is over."]


def test_an_offer_notifies(http, after, monkeypatch):
    register_duel(monkeypatch)
    ola, jan = new_table(http, game="duel")
    listening(jan)
    ola.do("/moves", prompt=ola.table["asides"]["id"], options=["offer:1"])
    assert after(20) == ["You have been made an offer."]


def test_a_reminder_comes_once_and_no_notice_comes_at_night(http, after, clock):
    ola, jan = new_table(http, first_game=True)
    listening(jan)
    minute = clock() // 60_000
    jan.do("/seat", night={"zone": "UTC", "start": minute % 1440, "end": (minute + 8 * 60) % 1440})
    ola.do("/house_rules", reminder=2 * HOUR)
    jan.move("action:explore_5")
    ola.move("action:explore_5")
    assert (after(7 * HOUR), after(HOUR)) == ([], ["It is your turn."])
    assert after(2 * HOUR) + after(20) + after(4 * HOUR) == ["The table is still waiting for you."]


def test_a_notice_that_is_tried_again_waits_for_the_morning(http, after, mailbox, clock):
    _, jan = asked_after_a_move(http)
    minute = clock() // 60_000 + 10
    jan.do("/seat", night={"zone": "UTC", "start": minute % 1440, "end": (minute + 8 * 60) % 1440})
    mailbox.statuses = [500]
    assert [len(after(it)) for it in (20, HOUR, 7 * HOUR, HOUR, 24 * HOUR)] == [1, 0, 0, 1, 0]


def test_a_server_started_without_a_service_forgets_no_address(http, hall, after, clock):
    asked_after_a_move(http)
    clock.wait(20)
    Courier(hall, Site()).deliver_due()
    assert after(30) == ["It is your turn."]


def test_a_rematch_tells_the_others_that_it_awaits_them(http, after):
    ola, jan = new_table(http)
    listening(jan)
    ola.do("/resign")
    assert after(20) == ["The game is over."]
    ola.do("/rematch")
    assert after(20) == ["It is your turn."]


def subscription(endpoint):
    private, auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
    point = private.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    keys = {
        name: urlsafe_b64encode(it).decode().rstrip("=") for name, it in (("p256dh", point), ("auth", auth))
    }
    return {"service": "push", "target": endpoint, **keys}, {"private_key": private, "auth_secret": auth}


def test_a_push_is_encrypted_for_the_browser_and_stops_when_it_unsubscribes(http, hall, site, clock, mailbox):
    player, (body, secrets) = as_player(http), subscription(f"http://{mailbox.place}/push/abc")
    ola, jan = new_table(http)
    jan.do("/seat", player=player.token)
    player.do("", **body)
    for status in (201, 410):
        mailbox.statuses = [status]
        ola.do("/chat", text="psst", to=1)
        clock.wait(20)
        Courier(hall, site).deliver_due()
    letter = json.loads(http_ece.decrypt(mailbox.letters[0][1], **secrets))
    assert (letter["body"], letter["path"]) == ("You have a private message.", f"/t/{jan.table_id}")
    assert player.get().json() == []
    assert http.get("/api/site/push_key").json()["key"] == Sender(site, hall.store).push_key


def test_a_redirect_is_not_followed(http, mailbox):
    player = as_player(http)
    for body in (subscription(f"http://{mailbox.place}/push/abc")[0], {"service": "Hook", "target": "jan"}):
        mailbox.statuses = [307]
        assert problem(player.post(f"/{player.do('', **body).json()['id']}/test")) == (424, "not_sent")
    assert [path for path, _ in mailbox.letters] == ["/push/abc", "/hook/jan"]


def test_addresses_that_the_operator_has_not_allowed_are_refused_unsent(http, mailbox):
    player, place = as_player(http), mailbox.place
    endpoints = [f"https://{place}/x", f"http://{place}@{place}/x", f"http://{place}\\@{place}/", "file:///x"]
    bodies = [subscription(it)[0] for it in endpoints]
    bodies += [subscription(f"http://{place}/x")[0] | {"p256dh": "AAAA"}, {"service": "Other", "target": "x"}]
    targets = ["", "a?to=b", "a b", "../a", "a/../b", f"json://{place}", f"a,json://{place}", f"a@{place}"]
    for body in [*bodies, *({"service": "Hook", "target": it} for it in targets)]:
        assert problem(player.post("", **body)) == (422, "bad_address"), body
    assert (player.get().json(), mailbox.letters) == ([], [])


@pytest.mark.parametrize(
    ("host", "allowed"),
    [("a.push.test", True), ("push.test", False), ("a.push.test.other.test", False), ("apush.test", False)],
)
def test_a_wildcard_allows_only_the_hosts_under_its_name(hall, host, allowed):
    body, _ = subscription(f"https://{host}/x")
    target = json.dumps({"endpoint": body["target"], "p256dh": body["p256dh"], "auth": body["auth"]})
    try:
        Sender(Site(push_origins=("https://*.push.test",)), hall.store).check("push", target)
    except BadAddress:
        assert not allowed
    else:
        assert allowed


def test_addresses_belong_to_their_player_and_are_limited(http):
    player, other = as_player(http), as_player(http)
    made = [player.do("", service="Hook", target=f"t{it % 10}").json() for it in range(11)]
    assert problem(player.post("", service="Hook", target="more")) == (409, "too_many_addresses")
    path = f"{player.path}/{made[0]['id']}"
    assert problem(http.delete(path, headers=other.headers)) == (404, "not_found")
    assert http.delete(path, headers=player.headers).status_code == 204
    assert (len(player.get().json()), other.get().json()) == (9, [])


@pytest.mark.parametrize("flag", ["json://secret@host/{}", "A=json://secret@host", "A=nothing://secret/{}"])
def test_a_bad_service_is_refused_without_repeating_it(flag):
    with pytest.raises(LaunchError) as refusal:
        read_services([flag])
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize("address", ["ntfy://{}", "json://host{}", "json://{}@host/a", "json:///{}"])
def test_a_service_whose_host_a_player_could_choose_is_refused(address):
    with pytest.raises(LaunchError, match="choose the host"):
        read_services([f"A={address}"])


def test_the_blank_can_follow_the_host_or_stand_first_where_there_is_none():
    addresses = ["ntfys://ntfy.test/{}", "mailtos://me:word@mail.test?to={}", "discord://{}"]
    assert list(read_services([f"A{at}={it}" for at, it in enumerate(addresses)]).values()) == addresses


@only("sqlite")
def test_a_started_server_sends_what_the_last_one_left(database, mailbox):
    engine, key = open_storage(database), new_key()
    earlier = hall_on(engine, clock=lambda: 0)
    with earlier.store.writing() as connection:
        notices.add_address(connection, key, "Hook", "ola", "en")
    table, _ = earlier.create("rftg", ["me", "open"], {}, Newcomer(key=key))
    earlier.join(table.id, table.invite)
    engine.dispose()
    flags = f"--public-url https://games.test --notify Hook=json://{mailbox.place}/hook/{{}}"
    with as_command("--database", database, *flags.split()):
        deadline = time.monotonic() + PATIENCE
        while not mailbox.letters and time.monotonic() < deadline:
            time.sleep(0.05)
    [(path, body)] = mailbox.letters
    assert (path, f"https://games.test/t/{table.id}" in json.loads(body)["message"]) == ("/hook/ola", True)
