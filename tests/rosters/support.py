from sunset.desk.rosters import import_roster
from tests.support import act

HEADER = "domain,army,hex,division,type,men,count,stance,role,commander"
FOOT, HORSE, BOWS = "human-light-infantry", "human-light-cavalry", "human-bowman"

HOST_FOOT = f"West,Host,0205,Foot,{FOOT},30,2"
HOST_HORSE = f"West,Host,0205,Horse,{HORSE},15"


def sheet(*rows):
    return "\n".join([HEADER, *rows])


def bring(campaign, *rows):
    return import_roster(act(campaign), sheet(*rows))


def house_rules(campaign, **changes):
    campaign.rule_changes = changes
    campaign.save()
    campaign.refresh_from_db()
