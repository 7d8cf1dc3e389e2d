"""What keeps an unattended site going: chores, their record, health and backups."""
