"""A bot that plays over HTTP, with only the standard library.

Give it a server's address, and it opens a table against a bot. Give it an invite, and it joins that table.
"""

import argparse
import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import parse_qs, urlsplit
from urllib.request import Request, urlopen

NAME = "HTTP bot"
MOST_FAILURES = 30


def choose(view: dict[str, Any], prompt: dict[str, Any]) -> str:
    """Your judgement goes here. This one does something whenever it can."""
    options: list[str] = prompt["options"]
    return random.choice([option for option in options if option != "pass"] or options)


def call(url: str, body: object = None, token: str | None = None) -> Any:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, headers), timeout=60) as reply:
        return json.load(reply)


def sit_down(link: str, game: str, rivals: list[str]) -> tuple[str, str]:
    """The table's address in the API, and the seat's token."""
    parts = urlsplit(link)
    site = f"{parts.scheme}://{parts.netloc}"
    if invite := parse_qs(parts.query).get("invite"):
        table = f"{site}/api/tables/{parts.path.rpartition('/')[2]}"
        return table, call(f"{table}/join", {"invite": invite[0], "name": NAME})["token"]
    made = call(f"{site}/api/tables", {"game": game, "seats": ["me", *rivals], "name": NAME})
    print(f"Watch at {site}/t/{made['id']}", flush=True)
    return f"{site}/api/tables/{made['id']}", made["tokens"][0]


def play(url: str, token: str) -> Any:
    """Plays to the end, through a restart of the server too, and gives the finished table."""
    failures, pause = 0, 0.01
    while True:
        try:
            table = call(url, token=token)
            if table["status"] == "over":
                return table
            for prompt in table["prompts"]:
                move = {"prompt": prompt["id"], "options": [choose(table["view"], prompt)]}
                call(f"{url}/moves", move, token)
            failures, pause = 0, 0.01 if table["prompts"] else min(1, 2 * pause)
        except OSError as error:
            # 409: an undo or a trade replaced the prompt. 429 and 503: the server asks for a pause.
            refused = isinstance(error, HTTPError) and error.code not in (409, 429, 503)
            failures, pause = failures + 1, 1
            if refused or failures == MOST_FAILURES:
                raise
        time.sleep(pause)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("link", help="a server's address, or an invite to a table")
    parser.add_argument("--game", default="rftg")
    parser.add_argument("--rivals", default="normal", help="bots, with commas between them")
    args = parser.parse_args()
    try:
        table = play(*sit_down(args.link, args.game, args.rivals.split(",")))
    except HTTPError as error:
        sys.exit(f"The server refused: {json.load(error)['detail']}")
    except (OSError, ValueError) as error:
        sys.exit(f"No server answers at {args.link}: {error}")
    result = table["result"]
    print("Won" if table["seat"] in result["winners"] else "Lost", "with the scores", result["scores"])


if __name__ == "__main__":
    main()
