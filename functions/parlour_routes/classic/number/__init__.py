"""The classic number-guessing API."""
