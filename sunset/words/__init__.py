"""Codes and particulars, put into the reader's language."""
