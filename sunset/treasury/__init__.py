"""What people do with gold between turns: payments, the GM's lines, and recruiting."""
