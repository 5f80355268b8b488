"""A table's past: stepping through it, playing on from it, and as a file."""

import re

import pytest
from playwright.sync_api import expect

import starhall
from tests.browser.company import YOUR_TURN, look_over, menu, press
from tests.browser.positions import Prepared
from tests.browser.test_shell import Seat, prompt_bar


def play(table, moves):
    for _ in range(moves):
        for seat in range(len(table.tokens)):
            for prompt in table.table(seat)["prompts"]:
                table.move(seat, prompt["options"][0])


def stops_of(server, table):
    return server.call("GET", f"tables/{table.id}/history", table.tokens[0]).json()["stops"]


def shows(page, cursor):
    expect(page.get_by_role("main")).to_have_attribute("data-cursor", str(cursor))


def test_a_game_is_exported_imported_replayed_and_forked(new_page, server, tmp_path):
    table = Prepared(server, starhall.new_game("rftg", players=2, seed=1, first_game=True, max_rounds=2))
    while not table.table()["result"]:
        play(table, 1)
    stops = stops_of(server, table)
    page = table.visit(new_page())
    press(page, "Back to the table")
    with page.expect_download() as download:
        menu(page, "Export the game")
    assert download.value.suggested_filename == f"rftg-{table.id}.starhall.json"
    (tmp_path / "notes.json").write_text("{}")
    new_page.provoke("status of 422")

    page.get_by_role("link", name="Front page").click()
    press(page, "Import a game")
    page.get_by_label("The game’s file").set_input_files(tmp_path / "notes.json")
    press(page, "Open the game")
    expect(page.get_by_role("alert")).to_contain_text("it is not an exported game")
    look_over(page, "import")
    page.get_by_label("The game’s file").set_input_files(download.value.path())
    press(page, "Open the game")
    page.get_by_role("link", name="Replay").click()
    assert table.id not in page.url
    shows(page, stops[0])

    for key, place in (("End", -1), ("ArrowLeft", -2), ("Home", 0), ("ArrowRight", 1)):
        page.keyboard.press(key)
        shows(page, stops[place])
    page.keyboard.press("Home")
    page.keyboard.press("PageDown")
    page.get_by_role("slider").fill(str(len(stops) - 3))
    page.get_by_label("Whose view").select_option(label="Seen by Player 2")
    expect(page).to_have_url(re.compile(rf"\?at={stops[-3]}&seat=1$"))
    page.reload()
    shows(page, stops[-3])
    expect(prompt_bar(page).get_by_role("button")).to_have_count(0)
    expect(page.get_by_role("region", name="Replay")).to_contain_text(
        f"Round 2 {len(stops) - 2} / {len(stops)}"
    )
    look_over(page, "replay")
    log = page.get_by_role("region", name="Game log")
    expect(log).to_contain_text("Ola ")
    expect(log).not_to_contain_text("Player 2 ")

    page.get_by_role("slider").fill("1")
    press(page, "Play from here")
    look_over(page, "fork")
    press(page, "Open the new table")
    expect(page.get_by_role("region", name="Game log")).to_contain_text("from a position at another table")
    expect(page).to_have_title(YOUR_TURN)
    assert [it["name"] or it["bot"] for it in Seat(page).table(server)["seats"]] == ["Ola", "normal"]


@pytest.mark.parametrize(
    "game",
    ["ti4", *(pytest.param(it, marks=pytest.mark.long) for it in ("new_frontiers", "transgalactica"))],
)
def test_an_unfinished_game_opens_at_a_link_and_goes_back_there(new_page, server, game):
    table = Prepared(server, starhall.new_game(game, players=3, seed=1))
    play(table, 12)
    stops = stops_of(server, table)
    page = table.visit(new_page("phone", "pl"))
    page.goto(f"/t/{table.id}?at={stops[-2]}")
    shows(page, stops[-2])
    look_over(page, f"replay-{game}")
    page.get_by_role("slider").fill("1")
    shows(page, stops[1])

    press(page, "Cofnij dotąd")
    press(page, "Zapytaj stół")
    expect(prompt_bar(page).get_by_role("button", name="Cofnij")).to_be_visible()
    [proposal] = table.table()["proposals"]
    assert proposal["cursor"] == stops[1]
    for token in table.tokens[1:]:
        server.call("POST", f"tables/{table.id}/votes", token, proposal=proposal["id"], agree=True)
    expect(page.get_by_role("log", name="Ostatnie ruchy")).to_contain_text("Za zgodą stołu cofasz grę")
