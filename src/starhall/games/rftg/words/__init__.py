"""Race in words, for the terminal."""
