"""Players that are programs: what all games share, and a folder a game for its judgement."""
