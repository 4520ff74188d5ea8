from django.apps import AppConfig


class LlmConfig(AppConfig):
    name = "convdash.llm"
    verbose_name = "LLM"

    def ready(self) -> None:
        from convdash.llm.ledger import export_calls
        from convdash.players.personal_data import register_export

        register_export("llm_calls", export_calls)
