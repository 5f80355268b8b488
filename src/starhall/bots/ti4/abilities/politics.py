"""The cards and laws of the strategy and agenda phases."""

from starhall.bots.ti4.abilities.actions import free_ship
from starhall.bots.ti4.council import RIDERS, best_ballot, chances, outlook, reward, stakes
from starhall.bots.ti4.danger import risk_now
from starhall.bots.ti4.judging import JUDGES, Cue, Judge, judges
from starhall.bots.ti4.position import Position
from starhall.bots.ti4.purse import TOKEN_WORTH, spare_goods, use_of
from starhall.bots.ti4.shipyard import site_worth
from starhall.bots.ti4.strategy import card_worth, shelter_worth, unlocking_worth
from starhall.games.ti4.agenda_phase import council, votes_available
from starhall.games.ti4.components.box import MECATOL_REX, PLANETS


def _rider(card: str) -> Judge:
    def judge(at: Position, cue: Cue, target: str) -> float:
        if cue.kind == "outcome":
            votes = max(0.0, best_ballot(at)[0]) if votes_available(at.game, at.seat) else 0.0
            return 0.8 * chances(at)[target] * reward(at, card) - votes
        if cue.kind == "planet":
            return site_worth(at, "space_dock", target)
        return (
            free_ship(at, target, "dreadnought", 4) if card == "warfare_rider" else shelter_worth(at, target)
        )

    return judge


JUDGES.update({card: _rider(card) for card in (*RIDERS, "imperial_rider")})


@judges("veto", "quash", "political_favor")
def replace_the_agenda(at: Position, cue: Cue, _: str) -> float:
    return -outlook(at)


def _own_outcome(at: Position) -> str | None:
    return next((it.outcome for it in council(at.game).votes if it.seat == at.seat and it.outcome), None)


@judges("distinguished_councilor")
def distinguished_councilor(at: Position, cue: Cue, _: str) -> float:
    return outlook(at, _own_outcome(at), 5) - outlook(at)


@judges("bribery")
def bribery(at: Position, cue: Cue, target: str) -> float:
    if cue.kind == "outcome":
        return float(target == _own_outcome(at))
    paid = int(target)
    return outlook(at, _own_outcome(at), paid) - outlook(at) - paid * (1 if paid <= spare_goods(at) else 2)


@judges("assassinate_representative")
def assassinate_representative(at: Position, cue: Cue, seat: str) -> float:
    spread = max(stakes(at).values()) - outlook(at)
    return 0.02 * votes_available(at.game, int(seat)) * spread


@judges("ancient_burial_sites")
def ancient_burial_sites(at: Position, cue: Cue, seat: str) -> float:
    planets = [PLANETS[it] for it in at.game.players[int(seat)].planets]
    return 0.2 * sum(it.influence for it in planets if it.trait == "cultural")


@judges("confusing_legal_text")
def confusing_legal_text(at: Position, cue: Cue, seat: str) -> float:
    return stakes(at)[f"player:{seat}"] - stakes(at)[f"player:{at.seat}"]


@judges("committee_formation")
def committee_formation(at: Position, cue: Cue, seat: str) -> float:
    return stakes(at)[f"player:{seat}"] - outlook(at)


@judges("summit")
def summit(at: Position, cue: Cue, _: str) -> float:
    return 2 * TOKEN_WORTH


@judges("public_disgrace")
def public_disgrace(at: Position, cue: Cue, _: str) -> float:
    assert cue.seat is not None
    if cue.subject == "imperial" and at.holders.get(MECATOL_REX) == cue.seat:
        return at.point * at.enmity(cue.seat)
    return 0.0 if at.me.strategy_cards else card_worth(at, cue.subject) - 6


@judges("political_stability")
def political_stability(at: Position, cue: Cue, _: str) -> float:
    return sum(card_worth(at, card) - 5 for card in at.me.strategy_cards)


@judges("imperial_arbiter", "quantum_datahub_node", "acquiescence")
def swap_strategy_cards(at: Position, cue: Cue, card: str) -> float:
    if card in at.me.strategy_cards:
        return -card_worth(at, card)
    return card_worth(at, card) - min(card_worth(at, it) for it in at.me.strategy_cards)


@judges("minister_of_peace", "nullification_field")
def end_the_turn(at: Position, cue: Cue, _: str) -> float:
    return 0.0 if cue.seat == at.seat else 2.5 * risk_now(at, cue.area)


@judges("minister_of_war")
def minister_of_war(at: Position, cue: Cue, system: str) -> float:
    return unlocking_worth(at, system) - 3 if at.me.pools["tactic"] else 0.0


@judges("colonial_redistribution")
def colonial_redistribution(at: Position, cue: Cue, target: str) -> float:
    return 2 - at.enmity(int(target)) if cue.kind == "player" else 2.0


@judges("anti_intellectual_revolution")
def exhaust_a_planet(at: Position, cue: Cue, planet: str) -> float:
    return -use_of(planet)
