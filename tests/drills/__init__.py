"""The site under faults and load. docs/drills.md describes each drill."""
