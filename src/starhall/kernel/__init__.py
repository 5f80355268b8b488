"""Steps, prompts, chance, events, copying, saving, and all else that the games share. Names no game."""
