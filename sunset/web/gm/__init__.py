"""Pages of the GM alone."""
