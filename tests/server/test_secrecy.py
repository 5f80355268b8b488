"""Two tables that differ only in secrets must look the same to whoever does not hold them."""

import base64
from dataclasses import replace
from random import Random

import msgspec

from starhall.server import showing
from starhall.tables.hall import Hall
from tests.server.helpers import Caller, new_table
from tests.tables.helpers import Party


def test_other_secret_choices_send_the_others_the_same_bytes(http):
    def transcripts(hesitates):
        ola, jan, ewa = new_table(http, ["me"] * 3)
        spectator = Caller(http, ola.table_id)
        with jan.live() as jans_frame, spectator.live() as spectators_frame:
            frames = {jan: [jans_frame()], spectator: [spectators_frame()]}
            jan.move(*jan.prompt["options"][:2])
            if hesitates:
                ola.move(ola.prompt["options"][0])
                ola.post("/undo", undo=ola.table["undo"]).raise_for_status()
                ola.move(ola.prompt["options"][-1])
                ola.move(ola.prompt["options"][-1])
            else:
                ola.move(*ola.prompt["options"][:2])
            ewa.move(*ewa.prompt["options"][:2])
            ola.move("action:settle" if hesitates else "action:develop")
            refusal = jan.post("/moves", prompt=jan.prompt["id"], options=["nonsense"]).text
            jan.move("action:produce")
            for caller, next_frame in ((jan, jans_frame), (spectator, spectators_frame)):
                while frames[caller][-1]["table"] != caller.table:
                    frames[caller].append(next_frame())
        seen = [(frames[it], it.get().text, it.get("/log").text) for it in (jan, spectator)]
        return repr((seen, refusal)).replace(ola.table_id, "ID"), ola.table["view"]["me"]

    (plain, plain_secrets), (hesitant, hesitant_secrets) = transcripts(False), transcripts(True)
    assert plain_secrets["hand"] != hesitant_secrets["hand"]
    assert plain == hesitant


def test_a_redeal_of_all_that_is_hidden_changes_nothing_that_is_sent(hall):
    party, random = Party(hall, max_rounds=6), Random(4)
    while not party.table.machine.over:
        table, seat = party.table, random.choice([0, 1, 2, None])
        redealt = replace(table, machine=table.machine.determinize(seat, random.getrandbits(32)))
        sent = [msgspec.json.encode(showing.table(it, seat)) for it in (table, redealt)]
        assert sent[0] == sent[1]
        party.move_at_random(random)


def test_nobody_is_sent_another_hand_or_the_key_to_chance(http, hall):
    ola, jan = new_table(http)
    machine = hall.table(ola.table_id).machine
    hands = [set(player.hand) for player in machine.state.players]
    for caller, hidden in ((ola, hands[1] - hands[0]), (Caller(http, ola.table_id), hands[0] | hands[1])):
        sent = caller.get().text + caller.get("/log").text
        assert [card for card in hidden if f'"{card}"' in sent] == []
        assert base64.b64encode(machine.chance.key).decode() not in sent
    assert all(f'"{card}"' in jan.get("/log").text for card in hands[1])


def test_the_server_draws_a_new_seed_for_each_table(hall):
    unseeded = Hall(hall.store)
    assert len({Party(unseeded).table.machine.chance.key for _ in range(3)}) == 3
