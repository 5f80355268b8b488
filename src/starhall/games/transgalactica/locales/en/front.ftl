## What the front page says of the game, before its other messages are fetched

transgalactica-stand-ins = The cards and rules are the rulebook’s. The maps, tracks and tokens are stand-ins.
