"""Real servers under load, on databases of their own."""
