"""Replays recorded games of Race through the real engine: `python -m tests.recordings.rftg FILE`.

A file has a game on each line, as JSON, and may be gzipped. docs/testing.md says what is compared.
"""
