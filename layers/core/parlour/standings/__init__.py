"""How players rank: leaderboards and streaks."""
