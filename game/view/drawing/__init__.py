"""Drawing an arc by hand, and seeing how near the pack can come to it."""
