"""What people say that they felt: asking, storing, reading, and setting it beside the model."""
