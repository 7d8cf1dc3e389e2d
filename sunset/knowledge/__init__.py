"""What one viewer may know.

Everything that a player receives is built here, as frozen dataclasses and never as models. Each
function takes a `Viewer` and reads only through it, so a page cannot forget to check. Something
that the viewer may not see raises the same 404 as something that does not exist.
"""
