"""The client's decisions, words and animation, held against the engine at every prompt of some games."""

import os
import random
import shutil
import subprocess
from pathlib import Path

import msgspec
import pytest

import starhall
from starhall.bots.bench import Bench
from starhall.bots.registry import find_bot
from starhall.games.transgalactica.catalogue import catalogue

WEB = Path(__file__).parents[2] / "web"
GAMES = int(os.environ.get("STARHALL_CLIENT_GAMES", "1"))
GESTURE_KINDS = ("mode", "technology", "mission", "explore", "move", "pay")
FREE = ("token:", "reserve:", "complete:", "senate:", "power:", "exchange:")
FLIGHTS = ("move:", "drift:", "warp:")
DEEPEST = 3


def sequels(game, prompt, chance, depth=0):
    """By option, the seat's next prompt with its own sequels. Routes branch fast, so only one is followed."""
    flights = [it for it in prompt.options if it.startswith(FLIGHTS)]
    others = [it for it in prompt.options if not it.startswith(("pass", "done", *FLIGHTS, *FREE))]
    found = {}
    for option in others + chance.sample(flights, len(flights[:1])):
        after = game.clone()
        after.apply(prompt.seat, option)
        asked = next((it for it in after.prompts() if it.seat == prompt.seat), None)
        found[option] = asked and {"prompt": asked}
        if asked and asked.kind in GESTURE_KINDS and depth < DEEPEST:
            found[option]["sequels"] = sequels(after, asked, chance, depth + 1)
    return found


def transcript(seed):
    """One move in four is random, to reach what a bot would avoid."""
    players, chance = 2 + (seed + 1) % 4, random.Random(seed)
    game = starhall.new_game("transgalactica", players=players, seed=seed)
    bot = find_bot("transgalactica", "normal")
    bench = Bench({seat: bot(chance) for seat in range(players)}, lambda _: chance.getrandbits(32))
    while not game.over:
        prompt = game.prompts()[0]
        option = (
            chance.choice(prompt.options) if chance.random() < 0.25 else bench.choose(game._machine, prompt)
        )
        before = {"prompt": prompt, "view": game.view(prompt.seat), "sequels": sequels(game, prompt, chance)}
        yield before | {"events": game.apply(prompt.seat, option), "after": game.view(None)}


@pytest.mark.long
def test_the_client_agrees_with_the_engine(tmp_path):
    node, vitest = shutil.which("node"), WEB / "node_modules/vitest/vitest.mjs"
    if node is None or not vitest.exists():
        pytest.skip("the client's packages are not installed")
    moves = [move for seed in range(GAMES) for move in transcript(seed)]
    path = tmp_path / "transcript.json"
    path.write_bytes(msgspec.json.encode({"catalogue": catalogue(None), "moves": moves}))
    run = subprocess.run(
        [node, vitest, "run", "src/games/transgalactica/transcript.test.ts"],
        cwd=WEB,
        env={**os.environ, "VITE_TRANSGALACTICA_TRANSCRIPT": str(path), "NO_COLOR": "1"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert "5 passed" in run.stdout, run.stdout + run.stderr
