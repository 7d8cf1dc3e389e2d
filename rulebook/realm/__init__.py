"""The realm at war: money, supply, loyalty, conquest, sieges and dungeons."""
