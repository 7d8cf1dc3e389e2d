"""Three Ages of Rome, by Philip Garton."""
