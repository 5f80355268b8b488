import pytest

from starhall.tables import chat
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
