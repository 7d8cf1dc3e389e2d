"""What one viewer may know of a fight man to man, wherever it is stored."""
