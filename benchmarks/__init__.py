"""Measurements of speed, size and strength. Each is a command of its own."""
