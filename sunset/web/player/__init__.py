"""Pages of one domain. The GM reaches them too, and then sees just what the domain does."""
