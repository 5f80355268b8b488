"""Race for the Galaxy's cards, as typed data."""
