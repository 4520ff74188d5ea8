from django.apps import AppConfig


class LlmConfig(AppConfig):
    name = "convdash.llm"
    verbose_name = "LLM"
