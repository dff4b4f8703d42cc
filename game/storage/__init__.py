"""The user's files: saves, recordings, journals and settings, and the upgrading of their formats."""
