"""Four in a row, a card duel."""
