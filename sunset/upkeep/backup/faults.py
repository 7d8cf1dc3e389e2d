"""What a host is told when a backup or a restore cannot be done."""


class BackupFault(Exception):
    """Its text names the cause."""


class BadBackup(BackupFault):
    """The fault is the file's."""


class BadPlace(BackupFault):
    """No backup was begun, because of where it was to go."""


def cause_of(error: BaseException) -> str:
    """On one line, with no full stop. PostgreSQL's further lines quote rows, which are secret."""
    text = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return text.strip().partition("\n")[0].rstrip(".")[:300] or type(error).__name__
