"""Cards as a PDF. Importing its modules loads reportlab, so a view does that only when asked."""
