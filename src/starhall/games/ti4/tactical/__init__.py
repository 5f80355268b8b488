"""The tactical action, a module for each of its steps."""
