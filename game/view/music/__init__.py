"""Music made as the game runs: a score, arranged a bar at a time for the player's affect, and synthesised."""
