"""Bringing a map in from a file."""
