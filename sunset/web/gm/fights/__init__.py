"""The GM's pages for fights on their own."""
