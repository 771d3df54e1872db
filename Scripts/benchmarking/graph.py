"""The seeded dependency graph of a synthetic app."""

import itertools
import random
from dataclasses import dataclass

AREAS = """Account Album Alert Audio Billing Booking Calendar Camera Cart Catalog Chat Checkout Contact Coupon Delivery
Device Document Event Feed Fitness Gallery Inbox Invoice Library Location Loyalty Map Media Order Payment Playlist
Podcast Profile Recipe Review Search Ticket Travel Wallet Weather""".split()
TOPICS = """Access Activity Archive Backup Badge Banner Consent Detail Digest Draft Export Filter History Import Insight
Layout Limit Metric Notice Policy Preview Quota Ranking Receipt Reminder Schedule Sharing Status Summary Sync""".split()
ROLES = """Cache Client Controller Coordinator Formatter Loader Manager Monitor Planner Repository Scheduler Service Store
Tracker Uploader Validator""".split()
MOST_SERVICES = len(AREAS) * len(TOPICS) * len(ROLES)

SHARE_BEHIND_PROTOCOLS = 0.3
SHARE_TRANSIENT = 0.2


@dataclass(eq=False)
class Service:
    area: str
    name: str
    has_protocol: bool
    is_transient: bool
    needs: list

    @property
    def concrete(self):
        return "Default" + self.name if self.has_protocol else self.name

    @property
    def offered(self):
        return "any " + self.name if self.has_protocol else self.name

    @property
    def label(self):
        return self.name[0].lower() + self.name[1:]

    @property
    def accessor(self):
        return f"make{self.name}()" if self.is_transient else self.label


def services(count, seed):
    """Each service needs up to three earlier ones.

    The run-time rows ask for the first and the fourth: a shared class that needs nothing, and a transient class that
    needs the three shared ones before it.
    """
    chance = random.Random(seed)
    made = []
    for area, topic, role in chance.sample(list(itertools.product(AREAS, TOPICS, ROLES)), count):
        name = area + topic + role
        if len(made) < 3:
            made.append(Service(area, name, has_protocol=len(made) == 1, is_transient=False, needs=[]))
        elif len(made) == 3:
            made.append(Service(area, name, has_protocol=False, is_transient=True, needs=list(made)))
        else:
            has_protocol = chance.random() < SHARE_BEHIND_PROTOCOLS
            is_transient = chance.random() < SHARE_TRANSIENT
            needs = chance.sample(made, chance.choice([0, 1, 2, 2, 3, 3]))
            made.append(Service(area, name, has_protocol, is_transient, needs))
    return made


def chain(count, seed):
    """Shared services that each need the one before."""
    made = []
    for service in services(count, seed):
        made.append(Service(service.area, service.name, service.has_protocol, is_transient=False, needs=made[-1:]))
    return made
