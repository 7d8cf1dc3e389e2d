"""The desk itself, and the GM's hand on turns, weather and reports."""
