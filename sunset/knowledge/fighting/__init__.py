"""A battle that is fought on the site, as one side knows it or as the GM does."""
