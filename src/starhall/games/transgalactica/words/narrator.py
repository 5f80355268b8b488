"""One seat's game, put into words for the terminal. A pack's text is only ever shown as `Text`."""

from collections.abc import Sequence
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from starhall.games.transgalactica.components.box import Ref, open_box
from starhall.games.transgalactica.state import GalaxyOptions
from starhall.games.transgalactica.view import GalaxyView
from starhall.games.transgalactica.words.help import HelpWriter
from starhall.games.transgalactica.words.table_text import TableText
from starhall.kernel.errors import StarhallError, quoted
from starhall.kernel.language import Phrasebook
from starhall.kernel.narration import help_panel, log_line, noted, standings
from starhall.kernel.records import Event, Prompt, Result, message
from starhall.kernel.text import likely_names, plain_letters

_SORTS = {
    **{it: it for it in ("planet", "pirate", "token", "mining", "fleet", "wealth", "mission", "technology")},
    **{it: it for it in ("decree", "office", "goal", "ability")},
    "returned": "mission",
    "tokens": "token",
    "goals": "goal",
}
"""Of the components that events name."""


class GalaxyNarrator:
    def __init__(
        self, say: Phrasebook, options: GalaxyOptions, names: Sequence[str], seat: int | None
    ) -> None:
        self._names, self._seat, self._box = names, seat, open_box(options.pack)
        self._writer = HelpWriter(say, self._box)
        self._effects, self._say = self._writer.effects, self._writer.effects.say
        self._table = TableText(self._writer, self._box, names)

    def table(self, view: GalaxyView) -> RenderableType:
        return self._table.table(view)

    def result(self, result: Result) -> RenderableType:
        return self._table.result(result)

    def event(self, event: Event) -> RenderableType:
        args = self._arguments(event.args)
        if event.key == "military":
            args |= {"vp": abs(args["vp"]), "lost": args["vp"] < 0}
        sentence = self._say(f"event-{event.key}", **args)
        return log_line(event, sentence, headings=("placed", "sent", "private"))

    def prompt(self, prompt: Prompt) -> str:
        return self._say(f"prompt-{prompt.kind}", **self._arguments(prompt.context))

    def _name(self, ref: Ref) -> str:
        return self._writer.help(ref).name

    def _phrase(self, number: int) -> str:
        return self._effects.sentence(list(self._box.phrases)[number])

    def _arguments(self, args: dict[str, Any]) -> dict[str, Any]:
        """Ids become names, as locales/en/events.ftl describes."""
        words = dict(args, amounts=self._effects.amounts(args))
        for name, value in args.items():
            if name in _SORTS and value:
                ids = [value] if isinstance(value, str) else value
                words[name] = ", ".join(self._name(f"{_SORTS[name]}:{it}") for it in ids)
            elif name == "source":
                words[name] = self._writer.help(value).label
            elif name == "phrase":
                words[name] = self._phrase(value)
            elif name == "seat":
                words |= {"name": self._names[value], "you": value == self._seat}
            elif name == "leader":
                words[name] = self._names[value]
            elif name == "order":
                words[name] = ", ".join(self._names[it] for it in value)
            elif name == "scores":
                words[name] = standings(self._names, value)
        return words

    def aside(self, view: GalaxyView, option: str) -> RenderableType:
        return Text(self._say(f"choice-{option}"))

    def _about(self, ref: Ref, title: str | None = None, lines: slice = slice(None)) -> Text:
        about = self._writer.help(ref)
        return noted(title or about.name, " ".join(about.lines[lines]))

    def option(self, view: GalaxyView, prompt: Prompt, option: str) -> RenderableType:
        say, context, (verb, *parts) = self._say, prompt.context, option.split(":")
        if not parts:
            return Text(say(f"choice-{verb}", kind=prompt.kind, level=context.get("level")))
        subject, amounts = parts[0], context.get("amounts", {}).get(option)
        cost = self._effects.amounts(amounts) if amounts and any(amounts.values()) else None
        match verb:
            case "main" | "action":
                at = int(context.get("level") == "secondary")
                return self._about(f"action:{subject}", lines=slice(at, at + 1))
            case "follow" | "promote":
                at = int(verb == "follow" and subject != "lieutenant")
                return self._about(
                    f"action:{context['action']}", say(f"choice-{verb}", worker=subject), slice(at, at + 1)
                )
            case "private" | "exchange":
                return Text(say(f"choice-{verb}", worker=subject, resource=subject))
            case "take" | "pay":
                return Text(say(f"text-{verb}", amounts=self._effects.amounts(amounts)))
            case "choice":
                return Text(self._phrase(context["phrases"][option]))
            case "track":
                return Text(self._name(option))
            case "wealth":
                return Text("; ".join(self._name(f"wealth:{it}") for it in parts))
            case "planet" | "move" | "drift" | "warp" | "jump" | "fight" | "build":
                return self._on_the_map(view, prompt.seat, verb, parts, cost)
        return self._with_a_card(verb, parts)

    def _on_the_map(self, view: GalaxyView, seat: int, verb: str, parts: list[str], cost: str | None) -> Text:
        site = view.sites[parts[0] if verb == "planet" else parts[-1]]
        ref = f"planet:{site.planet}"
        words = {"planet": self._name(ref), "cost": cost}
        if verb == "planet":
            return self._about(ref, self._say("text-send", worker=parts[1], **words), slice(1))
        if verb == "fight":
            return self._about(f"pirate:{site.pirate}", self._say("text-fight", **words), slice(1, 2))
        if verb == "build":
            return self._about(ref, self._say("text-build", **words))
        ships = len(view.players[seat].ships)
        title = self._say("text-fly", ships=ships, ship=int(parts[0]) + 1, way=verb, **words)
        return self._about(ref, f"{title} ({self._name(f'pirate:{site.pirate}')})" if site.pirate else title)

    def _with_a_card(self, verb: str, parts: list[str]) -> Text:
        say, subject = self._say, parts[0]
        mission = f"mission:{subject}"
        match verb:
            case "token" | "reserve" | "reuse":
                return Text(say("text-use", verb=verb, what=self._name(f"token:{subject}")))
            case "complete" | "power":
                ref = mission if verb == "complete" else ":".join(parts)
                return self._about(ref, say("text-use", verb=verb, what=self._name(ref)))
            case "senate":
                names = {
                    "decree": self._name(f"decree:{subject}"),
                    "office": self._name(f"office:{parts[1]}"),
                }
                return self._about(f"office:{parts[1]}", say("text-senate", **names))
            case "swap":
                returned = self._name(f"mission:{parts[1]}")
                return self._about(mission, say("text-swap", mission=self._name(mission), returned=returned))
            case "waive":
                return self._about(mission, say("text-waive", mission=self._name(mission), waived=parts[1]))
        return self._about(f"{'technology' if verb == 'mark' else verb}:{subject}")

    def help(self, name: str) -> RenderableType:
        """An action and its track answer to one name, and both are shown."""
        known: dict[str, list[Ref]] = {}
        for ref in self._writer.refs:
            subject = ref.partition(":")[2]
            shown = self._name(f"action:{subject}" if ref.startswith("track:") else ref)
            for text in {plain_letters(it) for it in (subject, shown, self._name(ref))}:
                known.setdefault(text, []).append(ref)
        wanted = plain_letters(name)[:100]
        if wanted not in known:
            close = likely_names(wanted, known)
            likely = ", ".join(dict.fromkeys(self._name(known[it][0]) for it in close[:4])) or None
            raise StarhallError(message("transgalactica-unknown-component", name=quoted(name), likely=likely))
        helps = [self._writer.help(it) for it in known[wanted]]
        text = "\n\n".join("\n".join(filter(None, (it.kind, *it.lines, it.note))) for it in helps)
        return help_panel(Text(helps[0].name), [text])
