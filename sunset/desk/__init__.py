"""What the GM changes at will: armies, domains, the map and the rules. Each change is logged."""
