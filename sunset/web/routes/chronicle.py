"""Letters, the chronicle and the end of a campaign."""
