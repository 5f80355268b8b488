"""Real servers, in a thread or a process, and clients that use them as a browser would."""

import json
import os
import re
import secrets
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from starhall.server.listening import address_of, listen
from starhall.server.running import Server
from starhall.tables.patches import apply
from tests.tables.helpers import PATIENCE


@contextmanager
def in_thread(app):
    ready = threading.Event()
    server = Server(app, ready.set)
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            assert ready.wait(PATIENCE)
            yield address_of(listener)
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def in_process(database):
    script = (
        "import sys; from starhall.server.launch import serve;"
        "serve('127.0.0.1', 0, sys.argv[1], lambda url: print(url, flush=True))"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen([sys.executable, "-c", script, str(database)], **pipes) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.kill()


@contextmanager
def as_command(*flags, **variables):
    """`starhall serve`, and the address in its first line."""
    line = [sys.executable, "-m", "starhall", "serve", "--port", "0", "--no-browser", "--lang", "en", *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(line, env=os.environ | variables, **pipes) as process:
        try:
            first = process.stdout.readline()
            assert "http://" in first, first
            yield process, re.search(r"http://\S+", first)[0]
        finally:
            process.kill()


class Clock:
    """It starts on 2027-03-26, a Friday, at noon UTC. Europe's clocks go forward that Sunday."""

    def __init__(self):
        self.now = 1_806_062_400_000

    def __call__(self):
        return self.now

    def wait(self, seconds):
        self.now += seconds * 1000


class Caller:
    """A seat, or with no token a spectator."""

    def __init__(self, http, table_id, token=None):
        self.http, self.table_id, self.token = http, table_id, token
        self.path = f"/api/tables/{table_id}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def get(self, route="", **query):
        return self.http.get(self.path + route, params=query, headers=self.headers)

    def post(self, route, **body):
        return self.http.post(self.path + route, json=body, headers=self.headers)

    def do(self, route, **body):
        return self.post(route, **body).raise_for_status()

    @property
    def chat(self):
        return self.get("/chat").raise_for_status().json()["messages"]

    @property
    def notes(self):
        return [(it["seat"], it["note"], it["about"]) for it in self.chat if it["note"]]

    @property
    def table(self):
        return self.get().raise_for_status().json()

    @property
    def prompt(self):
        return self.table["prompts"][0]

    def move(self, *options):
        return self.post("/moves", prompt=self.prompt["id"], options=options).raise_for_status().json()

    def socket(self, query="", **settings):
        url = str(self.http.base_url.copy_with(scheme="ws", path=self.path + "/live"))
        return connect(url + query, max_queue=None, proxy=None, **settings)

    @contextmanager
    def live(self, after=0, **settings):
        """Gives a function that waits for the next frame."""
        with self.socket(**settings) as socket:
            socket.send(json.dumps({"token": self.token, "after": after}))
            yield lambda: json.loads(socket.recv(PATIENCE))

    def play(self, random):
        """Answer at random until the game is over, yielding each acknowledged batch."""
        answered = None
        with self.live() as next_frame:
            while (table := next_frame()["table"])["status"] != "over":
                for prompt in table["prompts"]:
                    if prompt["id"] != answered:
                        answered = prompt["id"]
                        batch = {"prompt": answered, "options": [random.choice(prompt["options"])]}
                        assert self.post("/moves", **batch).json() == {"applied": 1}
                        yield batch


class Follower:
    """Keeps every frame that a caller is sent, and the table and events that they add up to."""

    def __init__(self, stack, caller, *, patches):
        query = f"?after=0&patches={json.dumps(patches)}"
        self.socket = stack.enter_context(caller.socket(query, additional_headers=caller.headers))
        self.caller, self.frames, self.events, self.table = caller, [], [], None
        self.catch_up()

    def catch_up(self):
        """Until the table is as a GET gives it, whose text it returns."""
        reply = self.caller.get().raise_for_status()
        while self.table != reply.json():
            self.frames.append(self.socket.recv(PATIENCE))
            frame = json.loads(self.frames[-1])
            self.table = frame["table"] if "table" in frame else apply(self.table, frame["patch"])
            self.events += frame["events"]
        return reply.text


def new_table(http, seats=("me", "me"), game="rftg", **options):
    """A caller for each seat."""
    reply = http.post("/api/tables", json={"game": game, "seats": seats, "options": options})
    made = reply.raise_for_status().json()
    return [Caller(http, made["id"], token) for token in made["tokens"]]


def new_key():
    return secrets.token_urlsafe(24)


def play_on(callers, random, moves=10_000):
    """Random answers, until the game ends or only bots are asked."""
    for _ in range(moves):
        asked = next(((it, prompt) for it in callers for prompt in it.table["prompts"]), None)
        if asked is None:
            return
        asked[0].do("/moves", prompt=asked[1]["id"], options=[random.choice(asked[1]["options"])])


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            socket.recv(PATIENCE)
    return closed.value.rcvd.code


def problem(response):
    """The status and the code, once the rest of the shape is checked."""
    body = response.json()
    assert response.headers["content-type"] == "application/problem+json"
    assert set(body) == {"type", "title", "status", "code", "detail", "causes"}
    assert body["status"] == response.status_code
    return body["status"], body["code"]
