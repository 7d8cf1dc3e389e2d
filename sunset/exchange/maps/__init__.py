"""Map files: `files.read_map_file` gives a `Draft`, and `building.build` makes a map of it."""
