"""The classic guess-the-phrase API."""
