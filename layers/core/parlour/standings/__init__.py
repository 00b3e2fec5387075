"""How players rank: leaderboards, streaks, ratings and stats."""
