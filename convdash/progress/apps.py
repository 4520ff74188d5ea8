from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ProgressConfig(AppConfig):
    name = "convdash.progress"
    verbose_name = _("Progress")

    def ready(self) -> None:
        from convdash.content import install_after_migrating
        from convdash.players.personal_data import register_export
        from convdash.progress.content import install_content
        from convdash.progress.overview import export_progress

        install_after_migrating(self, install_content)
        register_export("progress", export_progress)
