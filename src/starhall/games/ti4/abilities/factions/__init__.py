"""The abilities, flagships and technologies of each faction."""
