"""Rosters, in and out."""
