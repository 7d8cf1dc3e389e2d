"""A campaign, those who have no business in it, and what they try."""
