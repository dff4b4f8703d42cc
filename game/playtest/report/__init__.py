"""What a playtest shows: a table for the terminal, a page and spreadsheets."""
