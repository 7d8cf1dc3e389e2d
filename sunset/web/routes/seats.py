"""Seats, and the guided start."""
