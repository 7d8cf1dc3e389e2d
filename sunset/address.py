"""Where the site is, for links that leave it."""

from django.conf import settings

DEFAULT_PORT = 8000
LOOPBACK = "127.0.0.1"


def site_address() -> str:
    """`SUNSET_URL`, or else wherever this data folder was last served."""
    noted = settings.DATA_DIR / "address"
    last = noted.read_text().strip() if noted.exists() else f"http://{LOOPBACK}:{DEFAULT_PORT}"
    return settings.SUNSET_URL or last
