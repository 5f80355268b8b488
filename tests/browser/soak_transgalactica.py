"""A whole game of Transgalactica on a phone, in Polish. It runs only when named."""

from tests.browser.test_transgalactica_games import play_a_whole_game


def test_a_whole_game_on_a_phone(new_page, server):
    play_a_whole_game(new_page, server, "phone", "pl", 2)
