"""People's ratings of how they felt: storing and importing them, and comparing them with the model."""
