import os
from functools import partial

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.signals import request_finished
from django.urls import reverse

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "convdash.settings")
django.setup(set_prefix=False)

# These import models, which needs the apps loaded.
from channels.auth import AuthMiddlewareStack  # noqa: E402

from convdash.clock import Clock  # noqa: E402
from convdash.hosting.bodies import leave_bodies_to_django  # noqa: E402
from convdash.hosting.database import close_connections  # noqa: E402
from convdash.hosting.pages import PageHandler, with_static_files  # noqa: E402
from convdash.hosting.proxy import RealAddress  # noqa: E402
from convdash.monitoring.capacity import measure_forever  # noqa: E402
from convdash.monitoring.doorman import Doorman  # noqa: E402
from convdash.monitoring.outages import Lookout  # noqa: E402
from convdash.monitoring.timings import write_timings_forever  # noqa: E402
from convdash.players.pruning import prune_forever  # noqa: E402
from convdash.sockets.middleware import SameOrigin, WithChores  # noqa: E402
from convdash.sockets.revocation import close_revoked_forever  # noqa: E402
from eavesdrop.live.chores import keep_rooms, warm_up_listener  # noqa: E402
from eavesdrop.live.routing import room_routes  # noqa: E402
from game.live.routing import socket_routes  # noqa: E402
from game.live.sweeper import sweep_forever  # noqa: E402
from game.live.warmup import keep_engines, warm_up  # noqa: E402

request_finished.connect(close_connections)
leave_bodies_to_django()
warm_up()
warm_up_listener()
clock = Clock()
pages = with_static_files(Doorman(PageHandler(), path=reverse("game:start")))
sockets = SameOrigin(AuthMiddlewareStack(URLRouter([*socket_routes(clock), *room_routes(clock)])))
application = WithChores(
    RealAddress(ProtocolTypeRouter({"http": pages, "websocket": sockets})),
    Lookout(clock).keep_watch,
    partial(keep_engines, clock),
    partial(close_revoked_forever, clock),
    partial(measure_forever, clock),
    partial(write_timings_forever, clock),
    partial(prune_forever, clock),
    partial(sweep_forever, clock),
    partial(keep_rooms, clock),
)
