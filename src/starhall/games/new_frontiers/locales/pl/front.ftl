## What the front page says of the game, before its other messages are fetched

new_frontiers-stand-ins = Większość kafli to zamienniki. Jeśli masz pudełko, możesz wpisać prawdziwe.
