"""A log of thousands of lines, as a long game has."""

from playwright.sync_api import expect

from starhall.kernel.records import Report
from starhall.tables.records import Move
from starhall.tables.tallying import Tallier
from tests.tables.helpers import Party, hall_on, open_file


def test_a_long_log_holds_its_end_and_gives_earlier_lines_on_request(new_page, server):
    a_round = [Report("undone", {"seat": 1})] * 499
    reports = [it for number in range(1, 11) for it in (Report("round", {"round": number}), *a_round)]
    move = Move(number=1, kind="start", reports=reports, final=True)
    engine = open_file(server.database)
    party = Party(hall_on(engine))
    party.hall.play_out(party.id, lambda table: [Tallier(table).played(move, table.machine, trail=())])
    engine.dispose()

    page = new_page()
    page.goto(f"/t/{party.id}")
    log = page.get_by_role("region", name="Game log")
    expect(log.get_by_role("heading")).to_have_text(["Round 9", "Round 10"])
    expect(log.get_by_role("listitem").last).to_be_in_viewport()
    lines = log.get_by_role("listitem").count()
    assert lines < 800

    log.get_by_role("button", name="Show earlier lines").click()
    expect(log.get_by_role("listitem")).to_have_count(lines + 399)
    expect(log.get_by_role("listitem").nth(399)).to_be_in_viewport()
