"""Phrase packs and their letter prices."""
