"""The figures of docs/speed.md. Run them with `make bench`."""
