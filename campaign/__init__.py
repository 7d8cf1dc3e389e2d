"""Campaigns, seats, domains, the map, the schedule, turns and their logs."""
