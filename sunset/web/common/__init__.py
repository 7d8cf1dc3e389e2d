"""Pages that a domain and the GM both have, each through its own eyes."""
