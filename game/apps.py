from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_save
from django.utils.translation import gettext_lazy as _


class GameConfig(AppConfig):
    name = "game"
    verbose_name = _("Game")

    def ready(self) -> None:
        from convdash.content import install_after_migrating
        from convdash.players.personal_data import register_export
        from convdash.progress.statistics import register_statistics
        from game.api.runs import export_runs
        from game.services.content import install_content
        from game.services.standings import follow_player
        from game.services.statistics import statistic_labels

        install_after_migrating(self, install_content)
        register_export("runs", export_runs)
        register_statistics(statistic_labels)
        post_save.connect(follow_player, sender=settings.AUTH_USER_MODEL)
