"""Checks that a position is possible: for opening saves, and for the tests."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator

from starhall.games.transgalactica.components.effects import ACTIONS, TRACKS
from starhall.games.transgalactica.components.pack import copies
from starhall.games.transgalactica.missions import mission_limit
from starhall.games.transgalactica.state import CREW, GOALS_DEALT, SEATS_PER_OFFICE, START_MARKERS, Galaxy
from starhall.kernel.records import Seat


def audit(game: Galaxy) -> list[str]:
    if strays := list(_strays(game)):
        return strays
    faults = [f"seat {seat} {it}" for seat in range(len(game.players)) for it in _faults_of(game, seat)]
    return [*faults, *_supplies(game), *_table(game)]


def _strays(game: Galaxy) -> Iterator[str]:
    """Names that are not in the box, or not in this game."""
    box, sites, seats = game.box, game.sites.values(), range(len(game.players))
    shown = [it for row in game.technologies for it in row]
    named: list[tuple[Iterable[object], Container[object]]] = [
        ([it.planet for it in sites], box.planets),
        ([it.pirate for it in sites if it.pirate], box.pirates),
        ([it for site in sites for it in site.outposts if it is not None], seats),
        (shown, box.technologies),
        (game.decrees, box.decrees),
        (game.senate, box.offices),
        ([it.decree for it in game.senate.values()], game.decrees),
        ([it for office in game.senate.values() for it in office.seats], seats),
        ([it for pair in game.wealth_offer for it in pair], box.wealth),
        (game.ability_offer, box.abilities),
        ([it.seat for it in game.placements] + [game.active or 0], seats),
        ([it.space for it in game.placements], (*ACTIONS, *game.sites)),
        (game.chart.routes, game.sites),
        (game.sites, game.chart.routes),
    ]
    for player in game.players:
        named += [
            (player.ships + player.outposts, game.sites),
            (player.technologies, shown),
            (player.pirates, box.pirates),
            (player.fleet, box.fleet),
            (player.goals, box.goals),
            (player.wealth, box.wealth),
            ([player.ability] if player.ability or game.stage != "draft" else [], box.abilities),
            (TRACKS, player.levels),
        ]
    yield from (f"{it!r} is out of place" for names, known in named for it in names if it not in known)


def _faults_of(game: Galaxy, seat: Seat) -> Iterator[str]:
    player, box = game.players[seat], game.box
    if min(player.stock) < 0:
        yield "is in debt"
    if any(not 0 <= player.levels[it] <= len(box.tracks[it].spaces) for it in TRACKS):
        yield "is off a track"
    placed = Counter(it.worker for it in game.placements if it.seat == seat)
    if player.captains + placed["captain"] != game.captains or player.captains < 0:
        yield "has not all its captains"
    gone = sum(seat in it.seats for it in game.senate.values())
    gone += sum(box.planets[game.sites[it].planet].type == "wild" for it in player.outposts)
    crew = player.crew + player.pods + gone + (player.lieutenant != "none")
    if crew != CREW or player.ready_crew + placed["crew"] != player.crew or player.ready_crew < 0:
        yield "has not all its crew"
    if placed["lieutenant"] != (player.lieutenant == "placed"):
        yield "has mislaid its lieutenant"
    trade = box.tracks["trade"].spaces
    markers = START_MARKERS + sum(it.holds == "development_marker" for it in trade[: player.levels["trade"]])
    if player.markers + len(set(player.technologies)) != markers or player.markers < 0:
        yield "has not all its development markers"
    if len(player.fleet) != sum(it.holds == "fleet_token" for it in trade):
        yield "has not all its fleet tokens"
    built = [node for node, site in game.sites.items() for it in site.outposts if it == seat]
    if sorted(built) != sorted(set(player.outposts)) or len(player.outposts) > len(box.panel.outposts.spaces):
        yield "has outposts that are not those on the map"
    if not 1 <= len(player.ships) <= 1 + ("second_ship" in game.powers(player)):
        yield f"has {len(player.ships)} ships"
    if len(player.missions) > mission_limit(game, player):
        yield "holds too many missions"
    if len(player.mining) > len(box.panel.mining_track.needs_politics):
        yield "holds too many mining tokens"


def _supplies(game: Galaxy) -> Iterator[str]:
    box, players, sites = game.box, game.players, game.sites.values()
    tokens = [*game.boxed, *(it for stack in game.stacks.values() for it in stack)]
    tokens += [it.token for it in sites if it.token]
    mining = [*game.mining_stack, *filter(None, [game.mining_token])]
    missions = [*game.mission_deck, *(it for row in game.missions for it in row)]
    for player in players:
        tokens += player.tokens + player.spent + player.reserve
        mining += player.mining
        missions += player.missions + player.completed
    for name, found, printed in (
        ("bonus tokens", tokens, copies(box.tokens.values())),
        ("mining tokens", mining, copies(box.mining.values())),
        ("missions", missions, sorted(box.missions)),
    ):
        if sorted(found) != printed:
            yield f"the {name} are not those of the box"
    pirates = [it.pirate for it in sites if it.pirate] + [it for player in players for it in player.pirates]
    lairs = sum(it.holds == "random" for it in game.chart.printed.nodes)
    if not len(pirates) == len(set(pirates)) == min(len(players) + 1, len(box.pirates), lairs):
        yield "the pirates are not those of the set-up"
    if len({it for player in players for it in player.goals}) != GOALS_DEALT * len(players):
        yield "the goals are not two different ones each"


def _table(game: Galaxy) -> Iterator[str]:
    box = game.box
    if sorted(game.order) != list(range(len(game.players))):
        yield "the priority track does not hold everyone's marker"
    if not 1 <= game.round <= game.last_round:
        yield f"there is no round {game.round}"
    if (len(game.technologies), len(game.missions)) != (3, 2):
        yield "a row of cards is missing"
    stacks = [f"{track.id}:{it.level}" for track in box.pack.tracks for it in track.spaces if it.tokens]
    if not all(it in game.stacks for it in stacks):
        yield "a stack of bonus tokens is missing"
    for node, site in game.sites.items():
        planet = box.planets[site.planet]
        if planet.type != "centre" and len(site.outposts) < len(planet.slots):
            yield f"the planet at {node} lacks an outpost space"
        if site.pirate and any(it is not None for it in site.outposts):
            yield f"there is an outpost under the pirates at {node}"
    if any(not 1 <= len(set(it.seats)) == len(it.seats) <= SEATS_PER_OFFICE for it in game.senate.values()):
        yield "an office is not properly seated"
