from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from convdash.hosting.database import bring_up_to_date


class Command(createsuperuser.Command):
    help = "Make a staff account, also before the site has ever been served."

    def execute(self, *args: Any, **options: Any) -> Any:
        bring_up_to_date()
        return super().execute(*args, **options)
