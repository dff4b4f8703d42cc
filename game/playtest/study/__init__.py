"""A study with people: its file, who gets which condition, and what they send back."""
