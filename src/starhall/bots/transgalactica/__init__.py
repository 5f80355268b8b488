"""The bots of Transgalactica."""

BOTS = {}
