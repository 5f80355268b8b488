import pytest
from rich.console import Console

from starhall.games.transgalactica.words.narrator import GalaxyNarrator
from starhall.kernel.errors import StarhallError
from starhall.kernel.language import LANGUAGES, phrasebook
from tests.games.transgalactica.table import galaxy, seat
from tests.games.transgalactica.test_powers import marking


def narrator_of(table, language):
    return GalaxyNarrator(phrasebook(language), table.game._machine.state.options, ["Ola", "Jan", "Ewa"], 0)


def shown(renderable):
    console = Console(width=200)
    with console.capture() as capture:
        console.print(renderable)
    return capture.get()


@pytest.mark.parametrize("language", LANGUAGES)
def test_rare_choices_and_what_they_do_are_put_into_words(language):
    busy = seat(
        *("recycling", "field_promotion", "basic_trade_boost", "mission_09", "mission_03"),
        ability="private_omni",
        alien=1,
        credit=2,
        trade=4,
        military=4,
        politics=2,
        spent=["basic_vp"],
    )
    table = galaxy(busy, decrees=["trade_and_military"])
    moves = [
        "power:technology:recycling",
        "reuse:basic_vp",
        "token:basic_trade_boost",
        "senate:trade_and_military:expansion",
    ]
    moves += [
        "drift:0:b1",
        "build:b1",
        "private:captain",
        "action:politics",
        "mission",
        "swap:mission_01:mission_09",
    ]
    for me, options in (
        (table.seats[0], moves),
        (marking("shortcut", "mission_09"), ["waive:mission_09:cost"]),
    ):
        narrator, parts = narrator_of(me.table, language), []
        for option in options:
            view = me.table.game.view(0)
            parts += [
                narrator.prompt(me.prompt),
                *(narrator.option(view, me.prompt, it) for it in me.options),
            ]
            me.does(option)
        parts += [*map(narrator.event, me.table.events), shown(narrator.table(me.table.game.view(0)))]
        assert [it for it in map(str, parts) if "_" in it] == []


def test_help_is_found_by_a_name_as_it_is_typed():
    narrator = narrator_of(galaxy(), "pl")
    assert "Przy każdej akcji wydobycia" in shown(narrator.help("glebokie odwierty"))
    both = shown(narrator.help("Polityka"))
    assert ("Główna: awansuj o 2" in both, "Element zastępczy" in both) == (True, True)
    with pytest.raises(StarhallError, match="Did you mean Nawigacja"):
        narrator.help("nawigcja")
