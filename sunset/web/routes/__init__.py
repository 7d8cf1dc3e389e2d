"""Routes by topic. Each module may list `common`, `domain`, `gm` and `site` routes."""
