"""Setting up, and the draft (rulebook, "Przygotowanie gry"; T1 to T3, T32)."""

from collections.abc import Iterable

from starhall.games.transgalactica.components.pack import copies
from starhall.games.transgalactica.components.pieces import TokenKind
from starhall.games.transgalactica.missions import draw_mission, in_order
from starhall.games.transgalactica.rewards import resolve
from starhall.games.transgalactica.rounds import begin_round, update_priority
from starhall.games.transgalactica.state import GOALS_DEALT, Galaxy, GalaxyOptions, Player, Site, step
from starhall.kernel.chance import Chance
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Step, Steps

Piles = dict[TokenKind, list[str]]


def set_up(players: int, options: GalaxyOptions) -> tuple[Galaxy, Steps]:
    game = Galaxy(options, [Player(0) for _ in range(players)])
    for player in game.players:
        player.captains = game.captains
    return game, [lay_out(), update_priority(), begin_round(1)]


def _draw(chance: Chance, pile: list[str], count: int) -> tuple[str, ...]:
    """Fewer, if a pack has too few."""
    return tuple(chance.deal(pile, min(count, len(pile))))


def _sample(chance: Chance, names: Iterable[str], count: int) -> tuple[str, ...]:
    return _draw(chance, sorted(names), count)


@step
def lay_out(game: Galaxy, flow: Flow) -> Steps:
    box, chance, count = game.box, flow.chance, len(game.players)
    piles: Piles = {"basic": copies(box.pack.basic_tokens), "advanced": copies(box.pack.advanced_tokens)}
    for track in box.pack.tracks:
        for space in track.spaces:
            if space.tokens is not None:
                game.stacks[f"{track.id}:{space.level}"] = _draw(
                    chance, piles[space.tokens.kind], space.tokens.count
                )
    for number, kind in enumerate(box.pack.round_track.tokens, 2):
        game.stacks[f"round:{number}"] = _draw(chance, piles[kind], 1)
    _lay_out_map(game, chance, piles)
    game.boxed = tuple(sorted(piles["basic"] + piles["advanced"]))
    _lay_out_cards(game, flow)
    first = chance.below(count)
    game.order = tuple((first + at) % count for at in range(count))
    flow.tell("priority", order=game.order)
    starts = _deal(game, flow)
    wealth = sorted(box.wealth)
    game.wealth_offer = tuple(_draw(chance, wealth, 2) for _ in range(count))
    game.ability_offer = _sample(chance, box.abilities, count)
    picks = (draft(seat) for seat in (*reversed(game.order), *game.order))
    return [*starts, *picks, *(equip(seat) for seat in game.order)]


def _lay_out_map(game: Galaxy, chance: Chance, piles: Piles) -> None:
    box, nodes, count = game.box, game.chart.printed.nodes, len(game.players)
    planets: dict[str, list[str]] = {"centre": [], "base": [], "random": [], "special": []}
    for planet in box.planets.values():
        planets["base" if planet.base else planet.type if planet.type in planets else "random"].append(
            planet.id
        )
    lairs = _sample(chance, (it.id for it in nodes if it.holds == "random"), count + 1)
    pirates = dict(zip(lairs, _sample(chance, box.pirates, count + 1), strict=False))
    for node in nodes:
        planet = box.planets[chance.take(planets[node.holds])]
        tokens = _draw(chance, piles["basic" if planet.base else "advanced"], planet.type == "action")
        outposts = tuple(range(count)) if node.holds == "centre" else (None,) * len(planet.slots)
        game.sites[node.id] = Site(planet.id, outposts, pirates.get(node.id), tokens[0] if tokens else None)


def _lay_out_cards(game: Galaxy, flow: Flow) -> None:
    box, chance = game.box, flow.chance
    game.technologies = tuple(
        _sample(chance, (it.id for it in box.technologies.values() if it.level == level), len(slots))
        for level, slots in enumerate(box.tracks["technology"].card_slots, 1)
    )
    game.mission_deck = sorted(box.missions)
    game.missions = tuple(
        in_order(game, filter(None, [draw_mission(game, flow, level) for _ in slots]))
        for level, slots in enumerate(box.tracks["politics"].card_slots, 1)
    )
    game.decrees = tuple(
        chance.choice([it.id for it in box.decrees.values() if it.group == group])
        for group in sorted({it.group for it in box.decrees.values()})
    )


def _deal(game: Galaxy, flow: Flow) -> list[Step]:
    box, chance = game.box, flow.chance
    starting = copies(it for it in box.pack.mining_tokens if it.starting)
    fleet, goals = copies(box.pack.fleet_tokens), sorted(box.goals)
    spaces = sum(it.holds == "fleet_token" for it in box.tracks["trade"].spaces)
    steps: list[Step] = []
    for seat in game.order:
        player = game.players[seat]
        player.ships = player.outposts = (game.chart.centre,)
        # The sorted tokens are dealt round five sets, so a token with five copies is in each.
        player.fleet = _draw(chance, fleet[seat::5], spaces)
        player.goals = tuple(sorted(_draw(chance, goals, GOALS_DEALT)))
        flow.confide("goals_dealt", seat, {"goals": player.goals}, seat=seat)
        player.mining = (token := chance.take(starting),)
        flow.tell("mining_gained", seat=seat, mining=token)
        steps += resolve(seat, box.mining[token].effects, f"mining:{token}")
    game.mining_stack = sorted(starting + copies(it for it in box.pack.mining_tokens if not it.starting))
    game.mining_token = chance.take(game.mining_stack) if game.mining_stack else None
    return steps


@step
def draft(game: Galaxy, flow: Flow, seat: Seat) -> Steps:
    player = game.players[seat]
    options = [] if player.wealth else [f"wealth:{':'.join(it)}" for it in game.wealth_offer]
    options += [] if player.ability else [f"ability:{it}" for it in game.ability_offer]
    wants = "ability" if player.wealth else "wealth" if player.ability else "either"
    verb, *names = flow.ask_openly(seat, "draft", options, wants=wants).split(":")
    if verb == "wealth":
        player.wealth = tuple(names)
        game.wealth_offer = tuple(it for it in game.wealth_offer if it != player.wealth)
        flow.tell("wealth_drafted", seat=seat, wealth=player.wealth)
    else:
        player.ability = names[0]
        game.ability_offer = tuple(it for it in game.ability_offer if it != player.ability)
        flow.tell("ability_drafted", seat=seat, ability=player.ability)
    return ()


@step
def equip(game: Galaxy, flow: Flow, seat: Seat) -> Steps:
    """The wealth cards pay first, so that their levels serve the ability."""
    player, box = game.players[seat], game.box
    powers = game.powers(player)
    if "lieutenant" in powers:
        player.lieutenant = "ready"
        player.crew -= 1
        player.ready_crew -= 1
    if "second_ship" in powers:
        player.ships *= 2
    for _, power in powers.get("bonus_token_reserve", ()):
        boxed = list(game.boxed)
        for tokens, count in (
            (box.pack.basic_tokens, power.basic),
            (box.pack.advanced_tokens, power.advanced),
        ):
            of_kind = copies(tokens)
            for token in _sample(flow.chance, [it for it in boxed if it in of_kind], count):
                boxed.remove(token)
                player.reserve += (token,)
        game.boxed = tuple(boxed)
        flow.tell("reserve_drawn", seat=seat, tokens=player.reserve)
    payouts = [(f"wealth:{it}", box.wealth[it].effects) for it in player.wealth]
    ability = box.abilities[player.ability].powers if player.ability else ()
    payouts += [(f"ability:{player.ability}", it.effects) for it in ability if it.when == "acquired"]
    return [it for source, effects in payouts for it in resolve(seat, effects, source)]


def redeal(game: Galaxy, seat: Seat | None, chance: Chance) -> None:
    if game.stage == "over":
        return
    known = () if seat is None else game.players[seat].goals
    goals = sorted(it for it in game.box.goals if it not in known)
    for other, player in enumerate(game.players):
        if other != seat:
            player.goals = tuple(sorted(_draw(chance, goals, GOALS_DEALT)))
