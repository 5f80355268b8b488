"""Replays games that other engines refereed."""
