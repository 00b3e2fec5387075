"""Ways into a match: starting one, joining one, and the daily puzzle."""
