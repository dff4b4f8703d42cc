"""The pack keys that describe characters, and the tables that they draw on."""
