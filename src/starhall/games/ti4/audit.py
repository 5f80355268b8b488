"""What is wrong with a state: a component created or lost, or one that cannot be where it is."""

from collections.abc import Iterator

from starhall.games.ti4.command import spare_tokens
from starhall.games.ti4.components.box import (
    ACTION_DECK,
    AGENDAS,
    OBJECTIVES,
    PLANETS,
    SECRET_DECK,
    SHIPS,
    STRATEGY_CARDS,
    SYSTEM_OF,
    SYSTEMS,
    TYPE_OF,
    UNIT_TYPES,
)
from starhall.games.ti4.economy import commodity_value
from starhall.games.ti4.galaxy import systems
from starhall.games.ti4.hands import scored_secrets
from starhall.games.ti4.notes import in_hand, notes_of, owner_of
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import POOLS, Imperium, Player, minus
from starhall.games.ti4.victory import points, points_to_win


def _fits(piece: str, area: str, invaded: tuple[str, ...]) -> bool:
    if area in PLANETS:
        return piece not in SHIPS or (piece == "fighter" and area in invaded)
    return piece != "pds"


def audit(game: Imperium) -> list[str]:
    if len(game.secrets) != len(game.players):
        return ["the hands do not match the seats"]
    faults = [*_card_faults(game), *_note_faults(game)]
    tiles = [
        *systems(game),
        *(it for secrets in game.secrets for it in secrets.tiles),
        *filter(None, [game.drawn_tile]),
    ]
    if len(set(tiles)) < len(tiles) or not SYSTEMS.keys() >= set(tiles):
        faults.append("a tile is unknown, or is there twice")
    board = set(systems(game))
    for seat, player in enumerate(game.players):
        faults += [f"seat {seat}: {fault}" for fault in _player_faults(game, player, board)]
    return faults


def _card_faults(game: Imperium) -> Iterator[str]:
    hands = [card for it in game.secrets for card in it.action_cards]
    playing = [play.card for play in game.playing]
    if tuple(sorted((*game.action_deck, *game.action_discards, *hands, *playing))) != ACTION_DECK:
        yield "the action cards are not those of the box"
    for secrets in game.secrets:
        for knower in {knower for knower, _ in secrets.seen}:
            if minus(tuple(card for who, card in secrets.seen if who == knower), *secrets.action_cards):
                yield "a seat knows of a card that is not in that hand"

    held = [
        it
        for seat, secrets in enumerate(game.secrets)
        for it in (*secrets.objectives, *scored_secrets(game, seat))
    ]
    leaked = [it for it in game.objectives if OBJECTIVES[it].deck == "secret"]
    if tuple(sorted((*game.secret_deck, *held, *leaked))) != SECRET_DECK:
        yield "the secret objectives are not those of the box"

    agendas = [*(card for card, _ in game.agenda_deck), *game.agenda_discards, *game.laws]
    if game.council and game.council.agenda not in (*game.agenda_discards, *game.laws):
        agendas.append(game.council.agenda)
    if sorted(agendas) != sorted(AGENDAS):
        yield "the agendas are not those of the box"

    for what, names, known in (
        ("planet", [it for player in game.players for it in player.planets], PLANETS),
        ("strategy card", [it for player in game.players for it in player.strategy_cards], STRATEGY_CARDS),
        ("objective", list(game.objectives), OBJECTIVES),
    ):
        if len(set(names)) < len(names) or not known.keys() >= set(names):
            yield f"a {what} is unknown, or is there twice"


def _note_faults(game: Imperium) -> Iterator[str]:
    seats = range(len(game.players))
    found = [note for seat in seats for note in (*in_hand(game, seat), *game.players[seat].notes)]
    if sorted(found) != sorted(note for seat in seats for note in notes_of(game, seat)):
        yield "the promissory notes are not those of the players"
        return
    for seat in seats:
        if sum(owner_of(note) != seat for note in in_hand(game, seat)) > game.players[seat].foreign_notes:
            yield "a hand holds more notes than it has received"


def _player_faults(game: Imperium, player: Player, board: set[str]) -> Iterator[str]:
    if min(player.trade_goods, player.commodities, player.reviving, *(player.pools[it] for it in POOLS)) < 0:
        yield "a count is negative"
    if spare_tokens(player) < 0 or len(set(player.tokens)) < len(player.tokens):
        yield "there are too many command tokens"
    if player.commodities > commodity_value(player):
        yield "there are too many commodities"
    if not 0 <= points(player) <= points_to_win(game):
        yield "the score is off the track"
    if minus(player.exhausted, *player.planets, *player.technologies, *player.strategy_cards):
        yield "a card is exhausted twice, or by someone who does not hold it"
    units, totals = sheet(player).units, dict.fromkeys(UNIT_TYPES, 0)
    invaded = game.tactical.invaded if game.tactical else ()
    for area, here in player.units.items():
        if SYSTEM_OF[area] not in board or not here:
            yield f"there is a force in {area} that cannot be"
        elif area in PLANETS and area not in player.planets and area not in invaded:
            yield f"there are units on {area}, which is not held"
        for piece, number in here.items():
            totals[TYPE_OF[piece]] += number
            if number < 1 or piece not in units or not _fits(piece, area, invaded):
                yield f"{number} {piece} cannot be in {area}"
    for unit, total in totals.items():
        if total > UNIT_TYPES[unit].plastic and not UNIT_TYPES[unit].carried:
            yield f"there are more of {unit} than the box holds"
