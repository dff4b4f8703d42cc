"""What rules mean: matching terms, applying a rule, and filling in text."""
