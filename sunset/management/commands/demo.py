from accounts.models import Link
from campaign.models import Campaign
from sunset.exchange.founding import import_with_accounts
from sunset.exchange.scenario import demo_scenario
from sunset.management.serving import ServingCommand, link_address


class Command(ServingCommand):
    help = "Loads the demo campaign if it is not there, serves it, and prints sign-in links."

    def prepare(self) -> None:
        demo = demo_scenario()
        campaign = Campaign.objects.filter(slug=demo.slug).first() or import_with_accounts(demo)
        self.stdout.write(f"{campaign.name}. Each link signs you in once:")
        for seat in campaign.seats.select_related("user", "domain").order_by("pk"):
            role = seat.domain.name if seat.domain else "GM" if seat.is_gm else "Spectator"
            address = link_address(Link.Purpose.SIGN_IN, seat.user)
            self.stdout.write(f"  {role} ({seat.user.username}): {address}")
