"""A player's record, sessions and coins."""
