"""One folder a game. A game imports only the kernel."""
