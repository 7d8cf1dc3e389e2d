"""Shturm, "World War" edition 16.1, by Mikhail Katkanov."""
