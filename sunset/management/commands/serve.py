from accounts.models import Link, User
from sunset.management.serving import ServingCommand, link_address


class Command(ServingCommand):
    help = "Migrates and serves the site. Without REDIS_URL it also runs the clock."

    def prepare(self) -> None:
        if not User.objects.exists():
            self.stdout.write("This site has no accounts. Create the host's, once, at:")
            self.stdout.write(f"  {link_address(Link.Purpose.NEW_HOST)}")
