"""Views, forms and URLs."""
