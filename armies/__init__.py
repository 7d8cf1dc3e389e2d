"""Stored armies and scouting reports, and the functions that change them."""
