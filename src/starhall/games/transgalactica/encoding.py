"""Transgalactica in numbers, for the learning libraries. The names come from the pack."""

from collections.abc import Iterator
from itertools import permutations, product
from typing import Literal

from starhall.games.transgalactica.actions import COPIED, COSTS
from starhall.games.transgalactica.components.box import Box, open_box
from starhall.games.transgalactica.components.effects import (
    ACTIONS,
    ITEMS,
    TRACKS,
    Action,
    Cost,
    Effect,
    Item,
    Level,
    Power,
    within,
)
from starhall.games.transgalactica.free_actions import EXCHANGES
from starhall.games.transgalactica.paying import bundles, spelt
from starhall.games.transgalactica.rewards import MOST_PICKED
from starhall.games.transgalactica.state import CREW, GOALS_DEALT, SEATS_PER_OFFICE, Stock
from starhall.games.transgalactica.turns import RESUME, SKIP
from starhall.kernel.encoding import Code, Few, Listed, Names, Pile, Scheme, spell
from starhall.kernel.records import DONE, PASS, Seat

VERSION = 1

KINDS = (
    "action", "choose", "deal", "draft", "explore", "follow", "free", "jump", "mission", "mode", "move",
    "outpost", "pay", "resources", "reuse", "technology", "track", "turn", "waive",
)  # fmt: skip
SEATS, SHIPS, WORKERS = 5, 2, 3 + CREW
LONGEST = 6
"""Of a pack's lists of effects, choices, powers, lines and requirements."""
DEAREST_NAMED, SPARE = 8, 256
"""Only a pack with a cost of more items than this has spare actions, for the ways to pay it."""


def _powers(box: Box) -> Iterator[tuple[str, Power]]:
    return ((ref, power) for ref, piece in box.pieces.items() for power in getattr(piece, "powers", ()))


def _rewards(box: Box) -> Iterator[tuple[Effect, ...]]:
    """Every list of effects that is printed anywhere."""
    yield from (getattr(it, "effects", ()) for it in box.pieces.values())
    yield from (power.effects for _, power in _powers(box))
    yield from ((Effect(do="gain", vp=it.vp),) for it in box.pirates.values())
    for space in (it for track in box.tracks.values() for it in track.spaces):
        yield from (space.reward, space.income, space.tokens.when_empty if space.tokens else ())
    for berth in box.panel.outposts.spaces:
        yield from (berth.reward, berth.income)
    yield from (it.income_if_empty for it in box.panel.crew.spaces)
    yield box.panel.crew.empty_third_captain_income


def _dearest(box: Box) -> int:
    """The most items that one payment can take."""
    costs: list[Cost | None] = [it for choice in COSTS.values() for it in choice]
    costs += [it.cost for it in box.missions.values()] + [power.cost for _, power in _powers(box)]
    costs += [it.cost for effects in _rewards(box) for it in within(effects)]
    return max(sum(getattr(it, item) for item in (*ITEMS, "any")) for it in costs if it)


def _actions(box: Box, nodes: Names, largest_haul: int) -> Names:
    most = min(_dearest(box), DEAREST_NAMED)
    payments = [Stock(*it) for it in product(range(most + 1), repeat=len(ITEMS)) if sum(it) <= most]
    hauls = [it for count in range(1, largest_haul + 1) for it in bundles(count)]
    wormholes = [it for chart in box.charts.values() for it in chart.wormholes]
    swaps = [
        (new.id, old.id) for new, old in permutations(box.missions.values(), 2) if new.level == old.level
    ]
    return Names(
        [PASS, DONE, SKIP, RESUME, *EXCHANGES, "advance", "mark", "mission", "collect"],
        spell("wealth", [":".join(it) for it in permutations(box.wealth, 2)]),
        spell("ability", box.abilities),
        spell("main", ACTIONS),
        spell("action", COPIED),
        spell("planet", nodes, ("captain", "crew")),
        spell("private", ("captain", "crew", "promoted")),
        spell("follow", ("captain", "crew", "lieutenant")),
        spell("promote", ("captain", "crew")),
        spell(("move", "drift"), range(SHIPS), nodes),
        spell(("warp", "jump"), range(SHIPS), wormholes),
        spell(("fight", "build"), nodes),
        spell("track", TRACKS),
        spell("mark", box.technologies),
        spell(("mission", "complete"), box.missions),
        spell("swap", [":".join(it) for it in swaps]),
        spell("waive", box.missions, ("cost", "requirements")),
        spell(("token", "reserve", "reuse"), box.tokens),
        spell("senate", box.decrees, box.offices),
        spell("power", [ref for ref, power in _powers(box) if power.when == "own_turn"]),
        spell("choice", range(LONGEST)),
        spell("pay", map(spelt, payments)),
        spell("take", map(spelt, hauls)),
    )


def scheme(pack: str | None) -> Scheme:
    box = open_box(pack)
    panel, nodes = box.panel, Names(it for chart in box.charts.values() for it in chart.routes)
    planets, pirates, tokens = Names(box.planets), Names(box.pirates), Names(box.tokens)
    mining, missions, technologies = Names(box.mining), Names(box.missions), Names(box.technologies)
    wealth, abilities, goals = Names(box.wealth), Names(box.abilities), Names(box.goals)
    decrees, offices = Names(box.decrees), Names(box.offices)
    cards = Names(ref for ref, _ in _powers(box))
    sources = Names(
        box.pieces,
        spell("action", ACTIONS),
        spell("track", TRACKS),
        spell("board", ("crew", "outposts", "rounds", "wormhole")),
        ["phase:income"],
    )
    stacks = Names(
        (f"{track.id}:{it.level}" for track in box.tracks.values() for it in track.spaces if it.tokens),
        spell("round", range(2, 2 + len(box.pack.round_track.tokens))),
    )
    rewards = Names(_rewards(box), ((it,) for effects in _rewards(box) for it in effects))
    own_planets = max(1, sum(power.rule == "own_planet" for _, power in _powers(box)))
    held = len(panel.outposts.spaces) + own_planets
    slots = len(panel.income_track.pirate_slots_need_politics + panel.income_track.fleet_slots_need_politics)
    earnings = 2 * (len(TRACKS) + slots + len(panel.crew.spaces) + 1 + 2 * held)  # Income can be doubled.
    bag = Listed(tokens, sum(it.count for it in box.tokens.values()))
    largest_haul = max(MOST_PICKED, held)
    actions, spare = _actions(box, nodes, largest_haul), SPARE if _dearest(box) > DEAREST_NAMED else 0
    return Scheme(
        version=VERSION,
        actions=actions,
        spare=spare,
        kinds=KINDS,
        view={
            "GalaxyView": {
                "order": SEATS,
                "next_order": SEATS,
                "placements": SEATS * WORKERS,
                "sites": nodes,
                "stacks": (stacks, Listed(tokens, 5)),
                "technologies": (3, Listed(technologies, 5)),
                "missions": (2, Listed(missions, 5)),
                "mission_decks": 2,
                "mining_token": mining,
                "decrees": Listed(decrees),
                "senate": offices,
                "wealth_offer": (SEATS, Listed(wealth, 2)),
                "ability_offer": Listed(abilities, SEATS),
                "players": SEATS,
            },
            "Placement": {"space": Code(Names(ACTIONS, nodes))},
            "Site": {"planet": planets, "outposts": 2 * SEATS, "pirate": pirates, "token": tokens},
            "Office": {"decree": decrees, "seats": SEATS_PER_OFFICE},
            "PlayerView": {
                "ability": abilities,
                "wealth": Listed(wealth, 2),
                "ships": (SHIPS, nodes),
                "outposts": Listed(nodes, held),
                "own_planets": Listed(planets, own_planets),
                "technologies": Listed(technologies),
                "missions": Listed(missions, LONGEST),
                "completed": Listed(missions),
                "pirates": Listed(pirates),
                "mining": Listed(mining, len(panel.mining_track.needs_politics)),
                "fleet": Listed(Names(box.fleet), len(box.tracks["trade"].spaces)),
                "tokens": bag,
                "spent": bag,
                "reserve": bag,
                "used": Listed(cards),
                "goals": Pile(goals),
            },
            "Earnings": {"others": earnings, "lines": earnings},
            "Earning": {"source": Code(sources), "effects": Code(rewards)},
            "OwnView": {"goals": Few(goals, GOALS_DEALT)},
            "Score": {"cards": cards, "goal": goals},
            "GoalScore": {"counts": LONGEST},
            "Quotes": {
                "sites": nodes,
                "technologies": technologies,
                "missions": missions,
                "decrees": decrees,
                "tokens": tokens,
                "reserve": tokens,
            },
            "Quote": {"costs": LONGEST},
            "Progress": {"have": 4},
            "MissionQuote": {"progress": max((len(it.requires) for it in box.missions.values()), default=0)},
            "DecreeQuote": {
                "offices": Listed(offices),
                "progress": max((len(it.requires) for it in box.decrees.values()), default=0),
            },
            "SiteQuote": {"ways": SHIPS},
            "Way": {"path": (max(len(it.routes) for it in box.charts.values()), Code(nodes))},
        },
        context={
            "action": (Action,),
            "amounts": (
                dict[str, dict[Item, int]],
                Few(actions, max(len(bundles(largest_haul)), len(nodes))),
            ),
            "builds": (int,),
            "count": (int,),
            "ends_round": (bool,),
            "free_steps": (int,),
            "leader": (Seat | None,),
            "level": (Level,),
            "ore": (int | None,),
            "paid_steps": (int,),
            "phrase": (int,),
            "phrases": (dict[str, int], Names(spell("choice", range(LONGEST)))),
            "source": (str, sources),
            "steps": (int,),
            "times": (int,),
            "wants": (Literal["ability", "either", "wealth"],),
        },
    )
