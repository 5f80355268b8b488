"""The `hard` bot: a network forecasts each final score, and a search plays the best few moves on."""
