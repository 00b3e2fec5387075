"""The games: pure rules, with no store, clock or randomness of their own."""
