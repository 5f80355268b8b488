"""No raw id and no missing message, in what the client makes of played games.

A missing message or argument is an error in the console, which fails any test. For the soak, run:

    STARHALL_WORDS_GAMES=3 pytest tests/browser/test_words.py -m long -s
"""

import os
import re
from itertools import cycle, islice

import msgspec
import pytest

from starhall.kernel.registry import all_rules
from tests.browser.person import RAW
from tests.browser.puppet import Puppet, stories
from tests.suite.checks import every_setting
from tests.suite.movers import verb_of
from tests.suite.sampling import covering

SOAK_GAMES = int(os.environ.get("STARHALL_WORDS_GAMES", "1"))
ANNOUNCED = 40
"""Of a frame's events, the page is sure to word this many, for a screen reader."""
PLAIN_NONE = re.compile(r"\b(Buy|pick|so|has|have|is|or|and|with|if) none\b|\bnone (of|left|is|can)\b")
READ = """async ([frames, choosing]) => {
    const words = new Set();
    async function read() {
        await new Promise((go) => setTimeout(go));
        const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) words.add(texts.currentNode.data);
        for (const it of document.querySelectorAll("[aria-label], [title]")) {
            words.add(it.ariaLabel).add(it.getAttribute("title"));
        }
    }
    const asked = [];
    for (const data of frames) {
        puppet.onmessage({ data });
        await read();
        asked.push(document.querySelector("[data-prompt]")?.dataset.prompt);
        const offer = choosing && document.querySelector("[data-offer=open]");
        if (!offer) continue;
        offer.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        await read();
    }
    return [[...words].filter(Boolean), asked.filter(Boolean).length];
}"""
TURN_TO = """async (language) => {
    document.querySelector("header > button:last-child").click();
    await new Promise((go) => setTimeout(go));
    document.querySelector(`input[value=${language}]`).click();
    while (document.documentElement.lang !== language) await new Promise((go) => setTimeout(go, 50));
}"""

each_game = pytest.mark.parametrize("rules", all_rules(), ids=lambda rules: rules.id)


class Novelty:
    """Says yes to whatever has a feature that nothing before it had."""

    def __init__(self) -> None:
        self._seen = set()

    def __call__(self, features: set) -> bool:
        new = not features <= self._seen
        self._seen |= features
        return new


def particulars(prompt) -> set:
    """Its verbs together, and each id in its context."""
    context = re.findall(r"[a-z_]+", msgspec.json.encode(prompt.context).decode())
    return {(prompt.kind, it) for it in (frozenset(map(verb_of, prompt.options)), *context)}


def read(puppet, positions, events, end, *, choosing) -> set[str]:
    """Prompts come first, as a log can only be one seat's."""
    prompts = [puppet.frame(it) for it in positions]
    log = [puppet.frame(end, events[at : at + ANNOUNCED]) for at in range(0, len(events), ANNOUNCED)]
    found, asked = {"en": set(), "pl": set()}, 0
    for language, frames in (("en", prompts), ("pl", prompts + log), ("en", log)):
        puppet.page.evaluate(TURN_TO, language)
        words, count = puppet.page.evaluate(READ, [frames, choosing])
        found[language].update(words)
        asked += count
    puppet.page.close()
    assert asked == 2 * len(positions)
    assert len(found["pl"] - found["en"]) > 20
    words = found["en"] | found["pl"]
    assert [it for it in words if RAW.search(PLAIN_NONE.sub("", it))] == []
    return words


@each_game
def test_each_kind_of_prompt_and_event_in_a_short_random_game(new_page, server, rules):
    players, options, new = rules.player_counts[0], {"max_rounds": 4}, Novelty()
    [story, *_] = stories(rules, players, options, 1, lambda _, it: it.seat == 0 and new({it.kind}), care=0)
    events = [it for it in story.events if new({(it["key"], *it["args"])})]
    assert min(len(story.positions), len(events)) > 4
    puppet = Puppet(server, new_page(), rules.id, players, options, drawn=False)
    read(puppet, story.positions, events, story.end, choosing=False)


@pytest.mark.long
@each_game
def test_whole_games(new_page, server, rules):
    """Every seat's prompts that bring something new, with a first choice made, and one seat's whole log."""
    new, prompts, events, words = Novelty(), 0, 0, set()
    settings = islice(cycle(covering(every_setting(rules))), SOAK_GAMES)
    for seed, (players, setting) in enumerate(settings):
        options = setting | {"max_rounds": 7 if players > 5 else 14}
        told = stories(rules, players, options, seed, lambda _, it: new(particulars(it)), care=0.5)
        positions, reader = [it for story in told for it in story.positions], told[seed % players]
        page = new_page(("desktop", "phone")[seed % 2])
        puppet = Puppet(server, page, rules.id, players, options, drawn=False)
        words |= read(puppet, positions, reader.events, reader.end, choosing=True)
        prompts, events = prompts + len(positions), events + len(reader.events)
    print(f"\n{rules.id}: {prompts} prompts and {events} events gave {len(words)} distinct texts.")
