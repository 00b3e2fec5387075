"""Guess the phrase."""
