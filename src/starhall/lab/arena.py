"""How bots fared in a contest."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import TypeAlias

from msgspec import Struct

from starhall.bots.faults import Reason
from starhall.lab.contest import Contest, games_of
from starhall.lab.intervals import mean_interval, rate_interval
from starhall.lab.local import local_crew
from starhall.lab.ratings import Ratings
from starhall.lab.records import Record

SEAT = "seat"


class Rate(Struct, frozen=True):
    """How those fared who had this seat, or began with this component."""

    value: int | str
    games: int
    win_rate: float
    win_rate_interval: tuple[float, float]


Rates: TypeAlias = dict[str, list[Rate]]
"""By `seat`, and by each fact that the game's `starts` tool gives."""


class Standing(Struct, frozen=True):
    name: str
    win_rate: float
    win_rate_interval: tuple[float, float]
    mean_score: float
    mean_score_interval: tuple[float, float] | None
    points_per_round: float
    mean_think_ms: float
    rating: float
    rating_interval: tuple[float, float]
    forfeits: int
    win_rates_by: Rates


class Forfeited(Struct, frozen=True):
    number: int
    seat: int
    bot: str
    reason: Reason
    detail: str
    report: str | None = None
    command: str | None = None


class Summary(Struct, frozen=True):
    game: str
    seed: int
    games: int
    mean_rounds: float
    endings: dict[str, int]
    bots: list[Standing]
    win_rates_by: Rates
    forfeits: list[Forfeited]


def run_arena(contest: Contest, workers: int | None = None) -> Summary:
    with local_crew(workers) as crew:
        return summarise(contest, games_of(contest, crew))


def summarise(contest: Contest, records: Iterable[Record]) -> Summary:
    """Keeps no record, as a long run's would not fit in memory."""
    accounts = [_Account() for _ in contest.bots]
    ratings, everyone, endings = Ratings(len(accounts)), _Shares(), Counter[str]()
    rounds: list[int] = []
    forfeits: list[Forfeited] = []
    for record in records:
        rounds.append(record.rounds)
        endings.update(record.result.endings)
        forfeits += forfeits_in(record)
        seats = [contest.seat_of(bot, record.number) for bot in range(len(accounts))]
        for account, seat in zip(accounts, seats, strict=True):
            account.add(record, seat)
            everyone.add(record, seat)
        places = _places(record)
        ratings.add([places[seat] for seat in seats])
    standings = [
        account.standing(contest.bots[bot], sum(rounds), *ratings.of(bot))
        for bot, account in enumerate(accounts)
    ]
    return Summary(
        game=contest.game,
        seed=contest.seed,
        games=len(rounds),
        mean_rounds=fmean(rounds),
        endings=dict(endings.most_common()),
        bots=standings,
        win_rates_by=everyone.rates(),
        forfeits=forfeits,
    )


def forfeits_in(record: Record) -> list[Forfeited]:
    return [
        Forfeited(record.number, it.seat, record.bots[it.seat], it.reason, it.detail)
        for it in record.forfeits
    ]


def _forfeited(record: Record, seat: int) -> bool:
    return any(it.seat == seat for it in record.forfeits)


def _share(record: Record, seat: int) -> float:
    return 1 / len(record.winners) if seat in record.winners else 0.0


def _places(record: Record) -> list[int]:
    """By seat: the winners, the others by score, and last those who forfeited."""
    merits = [
        (2, 0) if seat in record.winners else (0, 0) if _forfeited(record, seat) else (1, score)
        for seat, score in enumerate(record.result.scores)
    ]
    return [sum(other > merit for other in merits) for merit in merits]


class _Shares:
    def __init__(self) -> None:
        self._shares: defaultdict[str, defaultdict[int | str, list[float]]] = defaultdict(
            lambda: defaultdict(list)
        )

    def add(self, record: Record, seat: int) -> None:
        facts: dict[str, int | str] = {SEAT: seat, **record.starts[seat]}
        for fact, value in facts.items():
            self._shares[fact][value].append(_share(record, seat))

    def rates(self) -> Rates:
        return {
            fact: [
                Rate(value, len(shares), rate := fmean(shares), rate_interval(rate, len(shares)))
                for value, shares in sorted(values.items())
            ]
            for fact, values in self._shares.items()
        }


class _Account:
    """One bot's games."""

    def __init__(self) -> None:
        self._wins: list[float] = []
        self._scores: list[int] = []
        self._shares = _Shares()
        self._think_ms, self._decisions, self._forfeits = 0.0, 0, 0

    def add(self, record: Record, seat: int) -> None:
        forfeited = _forfeited(record, seat)
        self._wins.append(_share(record, seat))
        self._scores.append(0 if forfeited else record.result.scores[seat])
        self._shares.add(record, seat)
        self._forfeits += forfeited
        if record.think_ms is not None:
            self._think_ms += record.think_ms[seat]
            self._decisions += record.decisions[seat]

    def standing(self, name: str, rounds: int, rating: float, interval: tuple[float, float]) -> Standing:
        win_rate = fmean(self._wins)
        return Standing(
            name=name,
            win_rate=win_rate,
            win_rate_interval=rate_interval(win_rate, len(self._wins)),
            mean_score=fmean(self._scores),
            mean_score_interval=mean_interval(self._scores),
            points_per_round=sum(self._scores) / rounds,
            mean_think_ms=self._think_ms / max(1, self._decisions),
            rating=rating,
            rating_interval=interval,
            forfeits=self._forfeits,
            win_rates_by=self._shares.rates(),
        )
