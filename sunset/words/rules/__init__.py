"""The rules table as people read it: a label for every value, and the values in words."""
