"""Moodwright. The stable interface is the command line and the file formats; these modules are internal."""
