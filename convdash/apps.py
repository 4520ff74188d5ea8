import django_stubs_ext
from django.apps import AppConfig

# Lets Django's classes take type arguments. It imports much of Django, so it is kept out of the settings.
django_stubs_ext.monkeypatch()


class SiteConfig(AppConfig):
    name = "convdash"
