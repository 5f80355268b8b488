"""Sounds, told apart by what the page asks of Web Audio."""

import pytest
from playwright.sync_api import expect

from tests.browser.company import press
from tests.browser.rftg_positions import Prepared
from tests.games.rftg.table import race, seat

LISTEN = """window.heard = [];
for (const source of [OscillatorNode, AudioBufferSourceNode]) {
    const { start } = source.prototype;
    source.prototype.start = function (when) {
        heard.push(this.frequency?.value ?? "knock");
        start.call(this, when);
    };
}"""
TURN, MESSAGE, END = [523, 784], [988], [392, 523, 659, 784]


def hears(page, notes):
    page.wait_for_function("(count) => heard.length >= count", arg=len(notes))
    assert page.evaluate("heard.splice(0)") == notes


@pytest.mark.long
def test_sounds_are_off_until_asked_for(new_page, server):
    table = Prepared(server, race(seat("old_earth"), seat("new_sparta")).game)
    page = new_page()
    page.add_init_script(LISTEN)
    player = table.open(page)

    def rival(deed, **body):
        server.call("POST", f"tables/{table.id}/{deed}", table.tokens[1], **body)

    player.wait()
    player.press(player.button("Explore +5"))
    player.confirm()
    rival("chat", text="Hush")
    expect(page.get_by_text("Hush")).to_be_visible()
    hears(page, [])

    press(page, "Settings")
    page.get_by_role("group", name="Sounds").get_by_role("radio", name="On").check()
    hears(page, TURN)
    player.screenshot("settings")
    page.keyboard.press("Escape")
    rival("chat", text="Hello")
    hears(page, MESSAGE)

    page.evaluate(
        "() => { const now = performance.now.bind(performance); performance.now = () => now() + 5000 }"
    )
    page.wait_for_timeout(200)  # The same sound is not repeated at once.
    table.move(1, "action:produce")
    hears(page, ["knock", *TURN])
    rival("resign")
    page.wait_for_function("() => heard.includes(392)")
    assert [it for it in page.evaluate("heard") if it not in MESSAGE] == END
    assert page.evaluate("localStorage['starhall.sounds']") == "true"
