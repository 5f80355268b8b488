"""Effects, powers, requirements and score lines in words, from their data."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict

from starhall.games.transgalactica.components.effects import (
    GAINS,
    TRACKS,
    Cost,
    Count,
    Effect,
    Line,
    Power,
    Requirement,
)
from starhall.kernel.text import capital

if TYPE_CHECKING:
    from starhall.kernel.language import Phrasebook


class EffectText:
    def __init__(self, phrasebook: "Phrasebook") -> None:
        self._phrasebook = phrasebook

    def say(self, key: str, /, **args: Any) -> str:
        return self._phrasebook(f"transgalactica-{key}", **args)

    def join(self, parts: Iterable[str], word: str = "and") -> str:
        *first, last = list(parts) or [self.say("nothing")]
        return self.say(word, first=", ".join(first), last=last) if first else last

    def amounts(self, counts: Mapping[str, Any] | Cost) -> str:
        given = asdict(counts) if isinstance(counts, Cost) else counts
        return self.join(self.say(f"amount-{it}", **{it: given[it]}) for it in GAINS if given.get(it))

    def _tracks(self, tracks: Iterable[str], word: str) -> str:
        return self.join((self.say("of-track", track=it) for it in tracks), word)

    def clause(self, effects: Iterable[Effect]) -> str:
        parts: list[str] = []
        for plain, run in groupby(effects, lambda it: it.do == "gain"):
            if plain:
                gains = list(run)
                total = {it: sum(getattr(gain, it) for gain in gains) for it in GAINS}
                parts.append(self.say("effect-gain", amounts=self.amounts(total)))
            else:
                parts += map(self._effect, run)
        return self.join(parts, "then")

    def sentence(self, effects: Iterable[Effect]) -> str:
        return f"{capital(self.clause(effects))}."

    def _effect(self, effect: Effect) -> str:
        key, args = f"effect-{effect.do}", asdict(effect)
        match effect.do:
            case "advance" if set(effect.tracks) == set(TRACKS):
                key = "effect-advance-any"
            case "advance" | "boost":
                args["tracks"] = self._tracks(effect.tracks, "or" if effect.do == "advance" else "and")
            case "choose":
                args["options"], *rest = map(self.clause, effect.options)
                for option in rest:
                    args["options"] = self.say("either", first=args["options"], last=option)
            case "pay":
                args |= {"cost": self.amounts(effect.cost or {}), "effects": self.clause(effect.effects)}
        return self.say(key, **args)

    def power(self, power: Power, *, of_ability: bool, planet: str | None) -> str:
        """`planet` is the name of the one that it gives."""
        if power.end_game:
            return self.say("help-end", lines=self.join(map(self.line, power.end_game)))
        return self.say(
            f"when-{power.when}" if power.when else f"rule-{power.rule}",
            ability=of_ability,
            effects=self.clause(power.effects) if power.effects else None,
            cost=power.cost and self.amounts(power.cost),
            times=power.per_round,
            amount=power.amount,
            applies=power.applies_to,
            safe=power.no_loss,
            tracks=self._tracks(power.tracks, "and"),
            planet=planet,
            basic=power.basic,
            advanced=power.advanced,
            items=", ".join(self.say(f"item-{it}").lower() for it in power.items),
        )

    def _counted(self, form: str, what: Count, count: int) -> str:
        return self.say(
            f"{form}-{what.count}",
            count=count,
            track=what.track,
            colour=what.colour,
            type=what.type,
            trade=what.trade_requirement,
            planets=bool(what.colour or what.type or what.trade_requirement),
        )

    def requirement(self, wanted: Requirement) -> str:
        if wanted.any_of:
            return self.join(map(self.requirement, wanted.any_of), "or")
        return self._counted("need", wanted, wanted.at_least)

    def line(self, line: Line) -> str:
        return self.say("score-line", vp=line.vp, each=self._counted("each", line, 1), most=line.max_vp)
