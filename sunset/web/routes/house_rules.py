"""House rules and the GM's troop types."""
