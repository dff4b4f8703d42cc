"""The warnings that `check` finds in a pack that loads. The entry point is `report.check`."""
