"""A table in the terminal: numbered options for the people, and bots in the other seats."""

from collections.abc import Callable, Mapping
from random import Random

from rich.console import Group

from starhall.bots.bench import Bench
from starhall.bots.faults import Fault, ask, make_move
from starhall.bots.registry import find_bot
from starhall.cli.inputs import PERSON, InputError
from starhall.cli.menu import Menu
from starhall.cli.screen import plain_console
from starhall.kernel.errors import StarhallError
from starhall.kernel.language import Phrasebook
from starhall.kernel.machine import Machine
from starhall.kernel.records import PASS, Prompt, Report, Seat, events_for, message
from starhall.kernel.tools import AsideNarrator, Illustrator, find_tool
from starhall.kernel.turn import Bot


class _Left(Exception):
    """The person quit, or the input ended."""


class TerminalTable:
    def __init__(
        self,
        machine: Machine,
        seats: list[str],
        say: Phrasebook,
        seed: int,
        on_move: Callable[[], None],
        own: Mapping[Seat, Bot],
    ) -> None:
        """`own` has the user's own bots, by seat."""
        self._machine = machine
        self._say = say
        self._on_move = on_move
        self._console = plain_console()
        self._random = Random(seed)
        self._own = own
        game = machine.rules.id
        self._bots = {
            at: own[at] if at in own else find_bot(game, name)(self._random)
            for at, name in enumerate(seats)
            if name != PERSON
        }
        self._bench = Bench(self._bots, lambda _: self._random.getrandbits(64))
        self._people = [seat for seat in range(len(seats)) if seat not in self._bots]
        self._names = [
            say("play-person" if name == PERSON else "play-bot", number=seat + 1, bot=name)
            for seat, name in enumerate(seats)
        ]
        # Only a game that has asides is asked to word one.
        narrator: type[AsideNarrator] | None = find_tool(machine.rules, "narrator")
        if narrator is None:
            raise InputError(message("play-no-terminal", game=machine.rules.name))
        readers = [*self._people, None]
        self._narrators = {seat: narrator(say, machine.state.options, self._names, seat) for seat in readers}
        self._log: list[Report] = []
        self._read_up_to = dict.fromkeys(readers, 0)
        self._at_keyboard = self._people[0] if len(self._people) == 1 else None
        self._table_shown_in = 0
        self._amid_asides = False

    def play(self, set_up: list[Report]) -> None:
        self._log += set_up
        self._make_forced_passes()
        if self._people:
            self._console.print(self._say("play-commands"), style="dim")
        try:
            while (result := self._machine.result) is None:
                self._take_a_turn()
        except _Left:
            self._console.print(self._say("play-left"))
            return
        reader = self._people[0] if len(self._people) == 1 else None
        self._catch_up(reader)
        self._show_table(reader)
        self._console.print(self._narrators[reader].result(result))
        winners = ", ".join(self._names[seat] for seat in result.winners)
        self._console.print(self._say("play-winners", names=winners, count=len(result.winners)), style="bold")

    def _take_a_turn(self) -> None:
        # Offers first, as they may lapse with the next move. Then bots, so that nobody waits; then whoever
        # has the keyboard, so that it changes hands least.
        offers = [offer for seat in range(len(self._names)) if (offer := self._machine.offer_to(seat))]
        prompt = min(
            offers or self._machine.prompts(),
            key=lambda it: (it.seat in self._people, it.seat != self._at_keyboard),
        )
        if prompt.seat in self._own:
            self._move(prompt.seat, [self._checked_choice(prompt)])
        elif prompt.seat in self._bots:
            self._move(prompt.seat, [self._bench.choose(self._machine, prompt)])
        else:
            self._ask(prompt)

    def _checked_choice(self, prompt: Prompt) -> str:
        """A mistake in the user's bot does not cost them the game in hand."""
        try:
            option = ask(self._bench, self._machine, prompt)
            make_move(self._machine.clone(), prompt.seat, option)
        except Fault as fault:
            told = self._say(
                "bot-fault", bot=self._names[prompt.seat], reason=fault.reason, detail=fault.detail
            )
            self._console.print(self._say("play-bot-failed", fault=told), style="yellow")
            return self._random.choice(prompt.options)
        return option

    def _move(self, seat: Seat, options: list[str]) -> None:
        for option in options:
            self._log += self._machine.apply(seat, option).reports
        self._make_forced_passes()
        self._on_move()

    def _make_forced_passes(self) -> None:
        for seat in self._machine.forced_passers(range(len(self._names))):
            self._log += self._machine.apply(seat, PASS).reports

    def _ask(self, prompt: Prompt) -> None:
        seat, narrator = prompt.seat, self._narrators[prompt.seat]
        if seat != self._at_keyboard:
            self._hand_over(seat)
        self._catch_up(seat)
        menu = Menu(self._machine, prompt, narrator, self._say)
        if self._table_shown_in != self._machine.state.round:
            self._show_table(seat)
        elif isinstance(narrator, Illustrator) and not self._amid_asides:
            self._console.print(narrator.illustrate(menu.view, prompt) or Group())
        self._console.print()
        self._console.print(narrator.prompt(prompt), style="bold")
        self._console.print(menu.grid(unfolded=self._amid_asides))
        options: list[str] = []
        while not options:
            try:
                options = self._understand(self._read("> "), menu)
            except StarhallError as error:
                for cause in error.causes:
                    self._console.print(self._say(cause.key, **cause.args), style="yellow")
        told = len(self._log)
        self._move(seat, options)
        self._amid_asides = options[-1] not in prompt.options and len(self._log) == told

    def _understand(self, line: str, menu: Menu) -> list[str]:
        """The options that a line chooses, or none if it was a command."""
        command, prompt = line.strip().lower(), menu.prompt
        if command in ("q", "quit"):
            raise _Left
        if command in ("t", "table"):
            self._show_table(prompt.seat)
        elif command == "a":
            self._console.print(menu.grid(unfolded=True))
        elif command in ("?", "h", "help"):
            self._console.print(self._say("play-commands"))
        elif command.startswith("?"):
            self._console.print(self._narrators[prompt.seat].help(command[1:].strip()))
        elif not command and len(prompt.options) == 1:
            return list(prompt.options)
        else:
            return self._with_text(prompt.seat, menu.chosen(command))
        return []

    def _with_text(self, seat: Seat, options: list[str]) -> list[str]:
        """Asks for the person's own line, where an aside takes one. Raises if the game would refuse it."""
        asides = self._machine.rules.asides
        if asides is None or set(asides.with_text).isdisjoint(options):
            return options
        cue = self._say("play-text") + " "
        options = [it + self._read(cue).strip() if it in asides.with_text else it for it in options]
        trial = self._machine.clone()
        for option in options:
            trial.apply(seat, option)
        return options

    def _hand_over(self, seat: Seat) -> None:
        self._console.clear()
        self._read(self._say("play-hand-over", name=self._names[seat]) + " ")
        self._at_keyboard = seat
        self._amid_asides = False
        self._table_shown_in = 0

    def _read(self, cue: str) -> str:
        try:
            return input(cue)
        except EOFError:
            raise _Left from None

    def _catch_up(self, seat: Seat | None) -> None:
        for event in events_for(seat, self._log[self._read_up_to[seat] :]):
            self._console.print(self._narrators[seat].event(event))
        self._read_up_to[seat] = len(self._log)

    def _show_table(self, seat: Seat | None) -> None:
        self._console.print(self._narrators[seat].table(self._machine.view(seat)))
        self._table_shown_in = self._machine.state.round
