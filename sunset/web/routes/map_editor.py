"""The map editor, and the map as a picture."""
