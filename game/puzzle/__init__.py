"""The planner: it searches backward from an area's goal for a puzzle that ends on the target affect."""
