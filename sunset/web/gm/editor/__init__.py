"""The GM's editor of domains, armies and their parts."""
