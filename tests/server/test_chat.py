import pytest

from starhall.tables import change, chat
from tests.server.helpers import Caller, new_table, problem


def test_a_private_message_reaches_its_two_seats_and_changes_nothing_for_the_rest(http):
    ola, jan, ewa = new_table(http, ["me"] * 3)
    spectator = Caller(http, ola.table_id)
    ola.do("/seat", name="Ola")
    ola.do("/chat", text=" <b>Cześć</b> ")
    before = [(it.get().text, it.get("/chat").text) for it in (ewa, spectator)]
    with jan.live() as next_frame:
        next_frame()
        ola.do("/chat", text="psst", to=1)
        assert next_frame()["table"]["messages"] == 2
    assert [(it.get().text, it.get("/chat").text) for it in (ewa, spectator)] == before
    ewa.do("/chat", text="Hej")
    said = [(it["name"], it["text"], it["to"]) for it in jan.chat]
    assert said == [("Ola", "<b>Cześć</b>", None), ("Ola", "psst", 1), (None, "Hej", None)]
    assert ola.chat == jan.chat
    assert [it["text"] for it in spectator.get("/chat", after=1).json()["messages"]] == ["Hej"]
    assert spectator.get("/chat", after=9).json() == {"messages": [], "count": 2}


def test_a_repeated_message_is_said_once(http):
    ola, _ = new_table(http)
    for nonce in ("a", "a", "b"):
        ola.do("/chat", text="Hej", nonce=nonce)
    assert len(ola.chat) == 2


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"text": " "}, "bad_request"),
        ({"text": "x" * 1001}, "bad_request"),
        ({"text": "a\x00b"}, "bad_request"),
        ({"text": "x", "to": 0}, "bad_seat"),
        ({"text": "x", "to": 1}, "bad_seat"),
        ({"text": "x", "to": 2}, "bad_seat"),
    ],
)
def test_a_bad_message_is_refused(http, body, code):
    ola, _ = new_table(http, ["me", "easy"])
    assert (problem(ola.post("/chat", **body)), ola.chat) == ((422, code), [])


def test_spectators_cannot_write_and_a_seat_has_its_own_limit(http, monkeypatch):
    monkeypatch.setattr(chat, "MOST_MESSAGES", 1)
    ola, jan = new_table(http)
    assert problem(Caller(http, ola.table_id).post("/chat", text="x")) == (401, "token_needed")
    ola.do("/chat", text="x")
    assert problem(ola.post("/chat", text="x")) == (409, "chat_full")
    jan.do("/chat", text="x")


def test_a_lobby_has_one_limit_however_often_people_join(http, monkeypatch):
    monkeypatch.setattr(chat, "MOST_MESSAGES", 2)
    ola, *_ = new_table(http, ["me", "open", "open"])
    for status in (204, 204, 409):
        guest = Caller(http, ola.table_id, ola.do("/join", invite=ola.table["invite"]).json()["token"])
        assert guest.post("/chat", text="x").status_code == status
        guest.do("/leave")
    ola.do("/lobby", seats=[0, "easy"])
    ola.do("/chat", text="x")


def test_past_its_limit_of_notes_a_seat_plays_on_but_changes_nothing_unseen(http, hall, monkeypatch):
    monkeypatch.setattr(change, "MOST_NOTES", 2)
    ola, jan = new_table(http)
    for paused in (True, False, True):
        ola.do("/pause", paused=paused)
    assert jan.table["paused"]
    assert problem(ola.post("/reissue", seat=1)) == (409, "chat_full")
    assert problem(ola.post("/house_rules", clock=10)) == (409, "chat_full")
    jan.do("/pause", paused=False)
    ola.do("/chat", text="x")
    assert jan.notes == [(0, "paused", None), (0, "resumed", None), (1, "resumed", None)]
    assert jan.table["house_rules"]["clock"] is None
