"""The classic Minesweeper API."""
