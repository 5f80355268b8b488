"""Tools for research. Nothing here is public yet."""
