"""The eight goals (rulebook, "Kafle Celów"). All are printed there, so no pack changes them."""

from typing import Literal, TypeAlias

from msgspec import Struct

GoalId: TypeAlias = Literal[
    "civil_service",
    "conscription",
    "diversity",
    "exploration",
    "resource_stockpile",
    "sales_tax",
    "skilled_workforce",
    "tolerance",
]


class Goal(Struct, frozen=True):
    steps: tuple[tuple[int, int], ...]
    """Each a count and the VP for reaching it."""
    stockpile: Literal["goods", "worlds", "credits"] | None = None
    actions: tuple[str, ...] = ()
    """Those in which its stockpile is filled."""

    @property
    def most(self) -> int:
        return self.steps[-1][0]

    def vp(self, count: int) -> int:
        return max((vp for least, vp in self.steps if count >= least), default=0)


GOALS: dict[GoalId, Goal] = {
    "civil_service": Goal(((2, 2), (4, 5), (6, 8))),
    "conscription": Goal(((3, 2), (5, 5), (7, 8))),
    "diversity": Goal(((3, 3), (4, 8))),
    "exploration": Goal(((1, 2), (2, 5), (4, 8)), "worlds", ("explore", "settle")),
    "resource_stockpile": Goal(((2, 2), (4, 5), (6, 8)), "goods", ("produce",)),
    "sales_tax": Goal(((3, 2), (5, 5), (7, 8)), "credits", ("trade_consume",)),
    "skilled_workforce": Goal(((4, 2), (5, 5), (6, 8))),
    "tolerance": Goal(((3, 2), (4, 5), (5, 8))),
}
