"""Steps, prompts, chance, events, copying and saving. Names no game."""
