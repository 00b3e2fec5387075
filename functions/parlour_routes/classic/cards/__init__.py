"""The classic API of the card duel."""
