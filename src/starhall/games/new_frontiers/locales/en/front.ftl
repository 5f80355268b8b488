## What the front page says of the game, before its other messages are fetched

new_frontiers-stand-ins = Most tiles are stand-ins. If you own the box, you can enter the real ones.
