"""Playing a pack's cues. They arrange a `Tableau`, which the stage draws. Places are in tiles."""
