"""What the player has chosen for their own comfort, and the screens for choosing it."""
