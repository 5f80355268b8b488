"""Each component's name and help, written from its data."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from starhall.games.transgalactica.components.boards import Space, Track
from starhall.games.transgalactica.components.box import Box, Ref
from starhall.games.transgalactica.components.effects import ACTIONS, COLOURS, RESOURCES, TRACKS, Requirement
from starhall.games.transgalactica.components.pieces import (
    Ability,
    Decree,
    Goal,
    Marked,
    Mission,
    Piece,
    Pirate,
    Planet,
    Reward,
    Technology,
)
from starhall.games.transgalactica.words.effect_text import EffectText
from starhall.kernel.text import capital

if TYPE_CHECKING:
    from starhall.kernel.language import Phrasebook

_BOARDS = ("outposts", "crew", "mining", "income", "rounds", "priority", "senate", "map", "wormhole")


class Help(Struct, frozen=True):
    name: str
    """A token or a wealth card is named by what it does."""
    label: str
    """As the source of something: its name, or for a token or a wealth card its kind."""
    kind: str
    """What sort of thing it is, as "Level 2 war mission"."""
    lines: tuple[str, ...]
    """What it does, in whole sentences. An action has its main version, then its secondary one."""
    stand_in: Literal["no", "partly", "wholly"]
    note: str
    """Says what is guessed, if anything is."""


def _listed(levels: Iterable[int]) -> str:
    return ", ".join(map(str, levels))


class HelpWriter:
    def __init__(self, phrasebook: "Phrasebook", box: Box) -> None:
        self.effects = EffectText(phrasebook)
        self._say, self._box, self._polish = self.effects.say, box, phrasebook.language == "pl"
        self._written: dict[Ref, Help] = {}
        self.refs: tuple[Ref, ...] = (
            *box.pieces,
            *(f"track:{it}" for it in TRACKS),
            *(f"action:{it}" for it in ACTIONS),
            *(f"board:{it}" for it in _BOARDS),
            "phase:income",
        )

    def help(self, ref: Ref) -> Help:
        if ref not in self._written:
            self._written[ref] = self._write(ref)
        return self._written[ref]

    def _write(self, ref: Ref) -> Help:
        say, (sort, _, subject) = self._say, ref.partition(":")
        marked: Marked = Marked()
        if ref in self._box.pieces:
            marked = piece = self._box.pieces[ref]
            kind = capital(self._kind(sort, piece))
            name, label = self._names(piece, kind)
            lines = [
                *self._lines(sort, piece),
                piece.text,
                say("help-out-of-play") if piece.out_of_play else "",
            ]
        else:
            kind = say(f"kind-{sort}")
            name = label = capital(
                say("name-track", track=subject) if sort == "track" else say(f"{sort}-{subject}")
            )
            if sort == "action":
                lines = [
                    say(f"help-{it}", text=say(f"action-{subject}-{it}")) for it in ("main", "secondary")
                ]
            else:
                marked, details = self._board(ref)
                lines = [say(f"{sort}-{subject}-help"), *details]
        fields = ", ".join(say(f"field-{it}") for it in marked.reconstructed)
        note = "" if marked.stand_in == "no" else say(f"stand-in-{marked.stand_in}", fields=fields)
        return Help(name, label, kind, tuple(filter(None, lines)), marked.stand_in, note)

    def _names(self, piece: Piece, kind: str) -> tuple[str, str]:
        if name := (self._polish and piece.name_pl) or piece.name:
            return name, name
        match piece:
            case Mission():
                name = self._say("name-mission", number=piece.number)
            case Pirate():
                name = self._say("name-pirate", strength=piece.strength)
            case Reward():
                return capital(self.effects.clause(piece.effects)), kind
            case _:
                name = capital(piece.id.replace("_", " "))
        return name, name

    def _kind(self, sort: str, piece: Piece) -> str:
        say, join = self._say, self.effects.join
        match piece:
            case Planet():
                colours = ("all",) if set(piece.colours) == set(COLOURS) else piece.colours
                words = join(say(f"colour-{it}") for it in colours) if colours else ""
                return say("kind-planet", type=piece.type, base=piece.base, colours=words).strip()
            case Mission():
                return say(
                    "kind-mission",
                    level=piece.level,
                    types=join((say(f"type-{it}") for it in piece.types), "or"),
                )
            case Technology():
                return say("kind-technology", level=piece.level)
        return say(f"kind-{sort}", advanced=piece in self._box.pack.advanced_tokens)

    def _requires(self, requirements: Iterable[Requirement]) -> str:
        needs = "; ".join(map(self.effects.requirement, requirements))
        return needs and self._say("help-requires", needs=needs)

    def _lines(self, sort: str, piece: Piece) -> Iterator[str]:
        say, text = self._say, self.effects
        match piece:
            case Planet():
                yield from self._planet(piece)
            case Pirate():
                yield say("help-pirate", strength=piece.strength)
                yield say("help-pirate-reward", vp=piece.vp)
            case Mission():
                yield self._requires(piece.requires)
                yield say("help-cost", cost=text.amounts(piece.cost))
                yield say("help-reward", effects=text.clause(piece.effects))
            case Reward():
                yield say(f"help-{sort}", effects=text.clause(piece.effects))
            case Ability():
                for power in piece.powers:
                    ref = f"planet:{power.planet}"
                    own = self.help(ref) if ref in self._box.pieces and power.planet else None
                    planet = f"{own.name} ({own.kind.lower()})" if own else None
                    yield text.power(power, of_ability=sort == "ability", planet=planet)
                    yield from own.lines if own else ()
            case Decree():
                yield self._requires(piece.requires)
                yield say("help-decree")
            case Goal():
                lines = text.join(map(text.line, piece.lines), "or" if piece.combine == "best" else "and")
                yield say("help-end", lines=lines)
                yield say("help-goal")

    def _planet(self, planet: Planet) -> Iterator[str]:
        say, text, yields = self._say, self.effects, self._box.yields[planet.id]
        if planet.type == "centre":
            yield say("help-centre")
        elif planet.effects:
            yield say("help-planet", type=planet.type, effects=text.clause(planet.effects))
        if planet.type == "wild":
            yield say("help-wild")
        if planet.type not in ("centre", "special"):
            yield say(
                "help-slots",
                count=len(planet.slots),
                levels=_listed(planet.slots) if any(planet.slots) else None,
            )
        if yields:
            kinds = ("any",) if yields == RESOURCES else yields
            yield say("help-yields", amounts=text.join((text.amounts({it: 1}) for it in kinds), "or"))
        if "gray" in planet.colours:
            yield say("help-gray")

    def _board(self, ref: Ref) -> tuple[Marked, list[str]]:
        say, clause, pack, panel = self._say, self.effects.clause, self._box.pack, self._box.panel
        lines = []
        match ref:
            case "board:outposts":
                for number, space in enumerate(panel.outposts.spaces, 1):
                    parts = [
                        say("text-pay", amounts=self.effects.amounts({"ore": space.ore})).lower()
                        if space.ore
                        else "",
                        clause(space.reward) if space.reward else "",
                        say("help-space-income", effects=clause(space.income)) if space.income else "",
                    ]
                    if any(parts):
                        lines.append(say("help-outpost", number=number, parts="; ".join(filter(None, parts))))
                return panel.outposts, lines
            case "board:crew":
                for number, berth in enumerate(panel.crew.spaces, 1):
                    lines.append(say("help-berth", number=number, effects=clause(berth.income_if_empty)))
                if effects := panel.crew.empty_third_captain_income:
                    lines.append(say("help-third-captain", effects=clause(effects)))
                return panel.crew, lines
            case "board:mining":
                levels = _listed(panel.mining_track.needs_politics)
                return panel.mining_track, [say("help-slots-open", what="mining", levels=levels)]
            case "board:income":
                slots = panel.income_track
                rows = {"pirates": slots.pirate_slots_need_politics, "fleet": slots.fleet_slots_need_politics}
                return slots, [
                    say("help-slots-open", what=it, levels=_listed(row)) for it, row in rows.items() if row
                ]
            case "board:rounds":
                return pack.round_track, []
            case "board:map":
                return next((it for it in pack.maps if it.stand_in != "no"), Marked()), []
        track = next((it for it in pack.tracks if ref == f"track:{it.id}"), None)
        return (track, self._track(track)) if track else (Marked(), [])

    def _track(self, track: Track) -> list[str]:
        say = self._say
        lines = [say("help-cards", level=at, levels=_listed(it)) for at, it in enumerate(track.card_slots, 1)]
        spaces = ((it.level, "; ".join(self._space(it))) for it in track.spaces)
        return lines + [say("help-space", level=level, parts=parts) for level, parts in spaces if parts]

    def _space(self, space: Space) -> Iterator[str]:
        say, clause = self._say, self.effects.clause
        if space.needs_technology:
            yield say("help-space-needs", need=space.needs_technology)
        if space.holds:
            yield say("help-space-holds", holds=space.holds)
        if stack := space.tokens:
            yield say(
                "help-space-tokens",
                kind=stack.kind,
                effects=clause(stack.when_empty) if stack.when_empty else None,
            )
        if space.reward:
            yield clause(space.reward)
        if space.income:
            yield say("help-space-income", effects=clause(space.income))
