from django.apps import AppConfig
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _


class ManuscriptsConfig(AppConfig):
    name = "manuscripts"
    verbose_name = _("Manuscripts")

    def ready(self) -> None:
        from convdash.players.personal_data import register_export
        from convdash.progress.statistics import register_statistics
        from manuscripts.gate import APPROVALS
        from manuscripts.services.personal_data import export_works

        register_export("works", export_works)
        register_statistics(lambda: {APPROVALS: gettext("Episodes approved")})
