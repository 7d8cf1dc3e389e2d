"""What one person may know of table games."""
