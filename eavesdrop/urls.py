from django.urls import URLPattern

app_name = "eavesdrop"
urlpatterns: list[URLPattern] = []
