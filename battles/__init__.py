"""Stored battles, and closing them."""
