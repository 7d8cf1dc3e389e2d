"""The pages of the table games."""
