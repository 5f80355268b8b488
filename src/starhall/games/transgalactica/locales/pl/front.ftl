## What the front page says of the game, before its other messages are fetched

transgalactica-stand-ins = Karty i zasady pochodzą z instrukcji. Mapy, tory i żetony są zastępcze.
