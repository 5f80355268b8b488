"""New Frontiers in words: the narrator, and the other tools that need a language."""
