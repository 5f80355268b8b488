"""The soak's count of the abilities that fire."""

from random import Random

from starhall.games.ti4 import RULES, modifiers
from starhall.games.ti4.ability import ABILITIES
from starhall.kernel.machine import Machine
from tests.games.ti4.firing import FACTION_ABILITIES, WITNESSES, fired_in


def test_every_faction_ability_can_be_seen_to_fire():
    values = [it for it in vars(modifiers).values() if isinstance(it, modifiers.Modifier)]
    passive = {source for it in values for source, _, _ in it._changes}
    assert set(FACTION_ABILITIES) <= {*passive, *WITNESSES, *(it.source for it in ABILITIES.values())}


def test_an_ability_counts_when_it_acts_and_not_for_being_in_the_game():
    options = {"factions": ["sol", "naalu", "saar"], "max_rounds": 1}
    machine, _ = Machine.start(RULES, 3, 0, options)
    script, random = [], Random(0)
    while not machine.over:
        prompt = machine.prompts()[0]
        idle = [it for it in prompt.options if not it.startswith(("activate:", "use:"))]
        script.append((prompt.seat, prompt.kind, random.choice(idle)))
        machine.apply(prompt.seat, script[-1][2])
    assert fired_in(3, 0, options, script).intersection(FACTION_ABILITIES) == {"versatile", "telepathic"}
