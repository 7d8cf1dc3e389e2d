"""Bots that play a seeded war through the pages. What they can do is in `deeds/`."""
