"""Treaties, and what domains pass to each other."""
