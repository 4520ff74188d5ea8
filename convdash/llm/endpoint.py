from dataclasses import dataclass, field
from urllib.parse import urlsplit

from django.conf import settings


@dataclass(frozen=True, slots=True)
class Endpoint:
    base_url: str
    model: str
    api_key: str = field(repr=False)

    @property
    def host(self) -> str:
        return urlsplit(self.base_url).hostname or ""


def configured_endpoint(model: str = "") -> Endpoint | None:
    if not (settings.LLM_API_KEY or settings.LLM_BASE_URL):
        return None
    return Endpoint(
        base_url=settings.LLM_BASE_URL or "https://api.openai.com/v1",
        model=model or settings.LLM_MODEL,
        # Local servers need no key, but the client refuses to be built without one.
        api_key=settings.LLM_API_KEY or "unused",
    )
