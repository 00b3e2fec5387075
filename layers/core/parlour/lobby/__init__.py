"""Ways into a match: starting, joining, public matches, rematches and the daily puzzle."""
