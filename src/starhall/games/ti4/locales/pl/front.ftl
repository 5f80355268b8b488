## What the front page says of the game, before its other messages are fetched

ti4-page-odds = Szanse w bitwie
