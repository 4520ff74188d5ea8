from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_save, pre_delete
from django.utils.module_loading import import_string
from django.utils.translation import gettext_lazy as _


class GameConfig(AppConfig):
    name = "game"
    verbose_name = _("Game")

    def ready(self) -> None:
        from convdash.content import install_after_migrating
        from convdash.monitoring.figures import register_figures
        from convdash.players.personal_data import register_export
        from convdash.progress.statistics import register_statistics
        from game.services.content import install_content
        from game.services.duels.personal_data import export_duels, forget_player
        from game.services.monitoring import turn_figures
        from game.services.standings import follow_player
        from game.services.statistics import statistic_labels

        install_after_migrating(self, install_content)
        # By name, so that commands which export nothing do not load the API's serializers.
        register_export("runs", lambda player: import_string("game.api.runs.export_runs")(player))
        register_export("duels", export_duels)
        register_figures(turn_figures)
        register_statistics(statistic_labels)
        post_save.connect(follow_player, sender=settings.AUTH_USER_MODEL)
        pre_delete.connect(forget_player, sender=settings.AUTH_USER_MODEL)
