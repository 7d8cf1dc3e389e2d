"""A campaign battle at a Three Ages table, and back. Every ruling here is this project's own."""
