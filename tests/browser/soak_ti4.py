"""Whole games of Twilight Imperium, and its rare prompts, by clicking. Too long for CI, it runs when named:

    pytest tests/browser/soak_ti4.py -s -k desktop

It leaves a screenshot of each kind of prompt, of each round and of the end in screenshots/.
"""

import re
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

import starhall
from starhall.bots.bench import Bench, next_prompt
from starhall.bots.registry import find_bot
from starhall.games.ti4.components.box import FACTIONS
from starhall.kernel import saving
from tests.browser.ti4_player import Player
from tests.browser.ti4_positions import Prepared


def sit_down(page, players):
    page.goto("/")
    page.get_by_role("article", name=re.compile("Twilight Imperium")).get_by_role("button").click()
    form = page.get_by_role("dialog")
    form.get_by_role("textbox").first.fill("Ola")
    form.get_by_role("radio", name=str(players), exact=True).first.check()
    form.get_by_role("button").last.click()
    return Player(page)


@pytest.mark.parametrize(("size", "language", "players"), [("desktop", "en", 6), ("phone", "pl", 4)])
def test_a_whole_game(new_page, server, size, language, players):
    page = new_page(size, language)
    player = sit_down(page, players)
    answered, rounds = Counter(), 0
    try:
        while kind := player.wait():
            if kind == "strategy_card" and not answered[kind] % (1 if players > 4 else 2):
                rounds += 1
            if kind == "action" and not answered[f"round {rounds}"]:
                answered[f"round {rounds}"] += 1
                player.screenshot(f"{size}-{language}-round-{rounds}")
            player.choose(kind)
            player.check_screen()
            if not answered[kind]:
                player.screenshot(f"{size}-{language}-{kind}")
            answered[kind] += 1
            player.confirm()
    finally:
        player.screenshot(f"{size}-{language}-end")
        print(f"\n{rounds} rounds:", {it: n for it, n in answered.most_common() if " " not in it})

    result = server.call("GET", f"tables/{page.url.rpartition('/')[2]}").json()["result"]
    ranking = page.get_by_role("dialog").get_by_role("list").first.get_by_role("listitem")
    expect(ranking).to_contain_text([f"{score} p" for score in sorted(result["scores"], reverse=True)])
    player.check_screen()
    page.keyboard.press("Escape")
    player.screenshot(f"{size}-{language}-last-position")


def first_of_each_kind(seed):
    """From a game of bots that often move at random: the position at each sort of question, and its seat."""
    random = Random(seed)
    factions = [sorted(FACTIONS)[(6 * seed + seat) % len(FACTIONS)] for seat in range(6)]
    game = starhall.new_game("ti4", players=6, seed=seed, factions=factions, map="build", max_rounds=7)
    machine = saving.decode(game.save())
    bench = Bench({seat: find_bot("ti4", "normal")(random) for seat in range(6)}, lambda _: seed)
    seen = set()
    while not machine.over:
        prompt = next_prompt(machine, bench.bots)
        verbs = {option.partition(":")[0] for option in prompt.options}
        sort = "-".join([prompt.kind, *(sorted(verbs - {"done", "pass"}) if prompt.kind == "target" else [])])
        if sort not in seen and prompt.kind != "offer" and not machine.must_pass(prompt.seat):
            seen.add(sort)
            yield sort, prompt.seat, saving.encode(machine)
        careless = random.random() < 0.15
        machine.apply(
            prompt.seat, random.choice(prompt.options) if careless else bench.choose(machine, prompt)
        )


def test_each_kind_of_prompt_among_all_the_factions(new_page, server):
    positions = {sort: rest for seed in range(3) for sort, *rest in first_of_each_kind(seed)}
    page = new_page("phone", "pl")
    for sort, (seat, position) in positions.items():
        table = Prepared(server, starhall.load(position))
        [before] = table.table(seat)["prompts"]
        player = Player(table.visit(page, seat))
        player.choose(player.wait())
        player.check_screen()
        player.screenshot(f"prompt-{sort}")
        with page.expect_response("**/moves") as answer:
            player.confirm()
        assert answer.value.ok, sort
        assert before not in table.table(seat)["prompts"], sort
    print("\n", *positions)
