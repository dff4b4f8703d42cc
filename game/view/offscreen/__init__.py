"""Drawing a recording with no window: the pictures of a story's page, and a video."""
