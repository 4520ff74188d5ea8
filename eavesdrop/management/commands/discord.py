import asyncio
import logging
from importlib.util import find_spec
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from convdash.clock import Clock
from convdash.hosting.database import bring_up_to_date
from convdash.management.base import BadInput
from eavesdrop.listener import embedded
from eavesdrop.models import DiscordChannel

_PORTAL = "the Bot page of your application at https://discord.com/developers/applications"


class Command(BaseCommand):
    help = "Run the listener on the Discord channels that staff have opted in. Needs CONVDASH_DISCORD_TOKEN."

    def handle(self, *args: Any, **options: Any) -> None:
        if find_spec("discord") is None:
            raise BadInput('this command needs the "discord" extra: pip install ".[discord]"')
        if not settings.DISCORD_TOKEN:
            raise BadInput(f"CONVDASH_DISCORD_TOKEN is not set; copy the token from {_PORTAL}")
        if not (settings.DISCORD_TOKEN.isascii() and settings.DISCORD_TOKEN.isprintable()):
            raise BadInput(f"CONVDASH_DISCORD_TOKEN holds characters that no token has; see {_PORTAL}")
        bring_up_to_date()
        if not DiscordChannel.objects.exists():
            self.stderr.write("No channel is opted in yet. Add one at /admin/eavesdrop/discordchannel/")
        embedded.warm_up()
        logging.getLogger("eavesdrop.bridge").setLevel(logging.INFO)
        asyncio.run(self.serve())

    async def serve(self) -> None:
        import aiohttp
        import discord

        from eavesdrop.bridge.client import Bridge

        try:
            await Bridge(Clock()).serve(settings.DISCORD_TOKEN)
        except discord.LoginFailure:
            raise BadInput(f"Discord refused CONVDASH_DISCORD_TOKEN; reset the token on {_PORTAL}") from None
        except discord.PrivilegedIntentsRequired:
            raise BadInput(
                f"the bot may not read messages; turn on Message Content Intent on {_PORTAL}"
            ) from None
        except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
            raise CommandError(f"no connection to Discord: {error}") from None
