"""The clock, and a turn's load, resolve and save."""
