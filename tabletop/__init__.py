"""Stored tables, lists and open values of the two games of miniatures."""
