"""Companions to two games of miniatures. The table keeps the geometry, and these keep the rest."""
