"""The classic Mastermind API."""
