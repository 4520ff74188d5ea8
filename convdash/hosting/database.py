from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection, connections


def bring_up_to_date() -> None:
    """Migrate. Each app installs its starting content when it hears that this is done."""
    try:
        call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        name, cause = connection.settings_dict["NAME"], " ".join(str(error).split())
        raise ImproperlyConfigured(f"cannot use the database {name}: {cause}") from error


def close_connections(**kwargs: object) -> None:
    """The sockets' thread keeps its SQLite connection. A request's thread ends, and would leak its own."""
    connections.close_all()
