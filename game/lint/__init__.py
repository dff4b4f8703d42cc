"""What `check` finds in a pack that loads. The way in is `report.check`."""
