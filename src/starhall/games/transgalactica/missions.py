"""Taking and completing missions (rulebook, "Karty misji"; T25)."""

from collections.abc import Iterable

from starhall.games.transgalactica import standing
from starhall.games.transgalactica.asking import offer
from starhall.games.transgalactica.components.box import Ref
from starhall.games.transgalactica.components.effects import Effect
from starhall.games.transgalactica.obstacles import CANNOT_PAY, Obstacle
from starhall.games.transgalactica.paying import Costs, discounted, pay_for, ways
from starhall.games.transgalactica.rewards import resolve, resolves, triggered
from starhall.games.transgalactica.standing import below_level, rule_total, unmet
from starhall.games.transgalactica.state import MISSION_LIMIT, Galaxy, Player, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps


def mission_limit(game: Galaxy, player: Player) -> int:
    limit = MISSION_LIMIT
    for _, power in game.powers(player).get("mission_limit", ()):
        limit = max(limit, power.amount)
    return limit


def mission_costs(game: Galaxy, player: Player, mission: str) -> Costs:
    return discounted(game, player, (game.box.missions[mission].cost,), "mission")


def shown_missions(game: Galaxy) -> list[tuple[str, int]]:
    """Each with the politics level that opens it."""
    return game.box.tracks["politics"].opening(game.missions)


def taking_obstacle(game: Galaxy, player: Player, mission: str, need: int) -> Obstacle | None:
    """Why `taking_options` leaves it out."""
    need -= rule_total(game, player, "mission_reach")
    if obstacle := below_level(game, player, "politics", need):
        return obstacle
    full = len(player.missions) >= mission_limit(game, player)
    return Obstacle("log_full") if full and not _returnable(game, player, mission) else None


def _returnable(game: Galaxy, player: Player, taken: str) -> list[str]:
    missions = game.box.missions
    return [it for it in player.missions if missions[it].level == missions[taken].level]


def taking_options(game: Galaxy, player: Player, ahead: int = 0) -> list[str]:
    """`ahead` counts steps on the politics track that are about to be made."""
    reach = standing.level(game, player, "politics") + ahead + rule_total(game, player, "mission_reach")
    reached = [it for it, need in shown_missions(game) if need <= reach]
    if len(player.missions) < mission_limit(game, player):
        return [f"mission:{it}" for it in reached]
    return [f"swap:{it}:{old}" for it in reached for old in _returnable(game, player, it)]


def in_order(game: Galaxy, missions: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(missions, key=lambda it: (game.box.missions[it].number, it)))


def draw_mission(game: Galaxy, flow: Flow, level: int) -> str | None:
    missions = game.box.missions
    if not (deck := [it for it in game.mission_deck if missions[it].level == level]):
        return None
    game.mission_deck.remove(drawn := flow.chance.choice(deck))
    return drawn


def take(game: Galaxy, flow: Flow, seat: Seat, option: str) -> Steps:
    _, mission, *returned = option.split(":")
    player, level = game.players[seat], game.box.missions[mission].level
    player.missions = (*(it for it in player.missions if it not in returned), mission)
    old = returned[0] if returned else None
    new = old or draw_mission(game, flow, level)
    row = in_order(game, (it for it in (*game.missions[level - 1], new) if it and it != mission))
    game.missions = (*game.missions[: level - 1], row, *game.missions[level:])
    flow.tell("mission_taken", seat=seat, mission=mission, returned=old)
    if new and not old:
        flow.tell("mission_shown", mission=new, row=row)
    return triggered(game, seat, "mission_taken")


def completing_obstacle(game: Galaxy, player: Player, mission: str) -> Obstacle | None:
    if obstacle := unmet(game, player, game.box.missions[mission].requires):
        return obstacle
    return None if ways(player.stock, mission_costs(game, player, mission)) else CANNOT_PAY


@step
def complete(game: Galaxy, flow: Flow, seat: Seat, mission: str, paying: bool) -> Steps:
    player, card, source = game.players[seat], game.box.missions[mission], f"mission:{mission}"
    player.missions = tuple(it for it in player.missions if it != mission)
    player.completed += (mission,)
    flow.tell("mission_completed", seat=seat, mission=mission)
    payment = [pay_for(seat, mission_costs(game, player, mission), source)] if paying else []
    has_symbol = "commercial" in card.types or "war" in card.types  # T27
    prestige = triggered(game, seat, "trade_or_military_symbol") if has_symbol else []
    return [*payment, *prestige, *resolve(seat, card.effects, source)]


def _waivers(game: Galaxy, seat: Seat, _: Effect) -> list[str]:
    player, options = game.players[seat], []
    for mission in player.missions:
        if not unmet(game, player, game.box.missions[mission].requires):
            options.append(f"waive:{mission}:cost")
        elif ways(player.stock, mission_costs(game, player, mission)):
            options.append(f"waive:{mission}:requirements")
    return options


@resolves("complete_mission", _waivers)
@step
def complete_with_waiver(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    option = offer(flow, seat, "waive", _waivers(game, seat, effect), source=source)
    if option is None:
        return ()
    _, mission, waived = option.split(":")
    return [complete(seat, mission, waived != "cost")]
