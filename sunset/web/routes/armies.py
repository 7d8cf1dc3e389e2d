"""The GM's hand on armies and domains."""
