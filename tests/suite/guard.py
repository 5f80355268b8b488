"""A machine that notices a step breaking the kernel's conventions."""

from starhall.kernel.flow import Suspended
from starhall.kernel.machine import Machine
from starhall.kernel.steps import Fork, StepKind

_build = StepKind.__call__


class GuardedMachine(Machine):
    __slots__ = ("_in_lane", "_snapshot")

    def snapshot(self):
        """A copy of the state, which is the same object for as long as the state stays the same."""
        if getattr(self, "_snapshot", None) != self.state:
            self._snapshot = self._copy_state(self.state)
        return self._snapshot

    def _advance(self, lane, flow, may_draw):
        self._in_lane = lane is not self.main
        super()._advance(lane, flow, may_draw)

    def _call(self, step, flow):
        name = step.kind.name
        state, counter, told = self.snapshot(), self.chance.counter, len(flow.told)
        built = []
        noted, flow.notes = flow.notes, ()

        def build(kind, *args, **kwargs):
            built.append(_build(kind, *args, **kwargs))
            return built[-1]

        StepKind.__call__ = build
        try:
            following = super()._call(step, flow)
        except Suspended:
            assert not step.kind.draws, f"{name} is a drawing step, yet it asks"
            assert self.state == state, f"{name} changed the state before asking"
            assert self.chance.counter == counter, f"{name} used chance before asking"
            assert len(flow.told) == told, f"{name} told an event before asking"
            raise
        finally:
            StepKind.__call__ = _build
        assert flow.notes[: len(noted)] == noted, f"what {name} worked out once has changed since"
        if self._in_lane and not step.kind.draws:
            assert self.chance.counter == counter, f"{name} used chance in a lane without parking"
        returned = {id(it) for item in following for it in _steps_in(item)}
        for it in built:
            assert id(it) in returned, f"{name} built {it.kind.name} and never returned it"
        return following


def _steps_in(item):
    return [step for lane in item.lanes.values() for step in lane.steps] if isinstance(item, Fork) else [item]


def unguarded(machine):
    """A copy for side checks, which run many times faster without the guard."""
    twin = machine.clone()
    return Machine(twin.rules, twin.state, twin.chance, twin.main)
