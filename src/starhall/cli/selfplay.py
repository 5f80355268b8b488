"""`starhall selfplay`."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from starhall.cli import contests
from starhall.cli.contests import Games, Patience, Playing, Reports, Scheduler, Workers
from starhall.cli.inputs import GameId, GameOptions, Inputs, Json, Lang, Seed
from starhall.kernel.language import Phrasebook
from starhall.kernel.records import message


def selfplay(
    context: typer.Context,
    game: GameId,
    records: Annotated[Path, typer.Option(metavar="FILE", help="help-records")],
    bots: Annotated[str, typer.Option(metavar="BOT", help="help-selfplay-bots")] = "normal",
    players: Annotated[str | None, typer.Option(metavar="N", help="help-players")] = None,
    games: Games = "100",
    seed: Seed = None,
    option: GameOptions = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    patience: Patience = contests.USUAL_PATIENCE,
    reports: Reports = contests.USUAL_REPORTS,
    json: Json = False,
    lang: Lang = None,
) -> None:
    say: Phrasebook = context.obj
    inputs = Inputs()
    counts = inputs.rules(game).player_counts
    seats = None if players is None else inputs.number("--players", players, counts[0], counts[-1])
    names = [name for name in bots.split(",") if name.strip()]
    if len(names) == 1:
        names *= seats or counts[0]
    elif seats not in (None, len(names)):
        inputs.mistakes.append(message("cli-players-and-bots", players=seats, bots=len(names)))
    contest = contests.read_contest(
        inputs,
        game,
        ",".join(names),
        games=games,
        seed=seed,
        option=option,
        patience=patience,
        records=records,
    )
    crew = contests.read_crew(inputs, say, workers, scheduler, contest.games)
    inputs.refuse_mistakes()

    playing = Playing(msgspec.structs.replace(contest, timed=False), say, reports)
    decisions = sum(sum(record.decisions) for record in playing.games(crew, records))
    if json:
        facts = {"game": contest.game, "seed": contest.seed, "games": contest.games, "decisions": decisions}
        print(msgspec.json.encode(facts | {"records": str(records), "forfeits": playing.forfeits}).decode())
    else:
        figures = {"games": contest.games, "decisions": decisions, "seed": str(contest.seed)}
        print(say("selfplay-done", path=str(records), **figures))
