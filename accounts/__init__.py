"""People: the user model, and the one-time links that let them in."""
