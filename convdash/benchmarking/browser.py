"""A visitor as the server sees one: the same forms, cookies and sockets that a browser uses."""

import json
import re
from http.cookiejar import CookieJar
from typing import Any
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from websockets.asyncio.client import connect

PATIENCE_SECONDS = 30
PASSWORD = "only-for-this-benchmark"


class Browser:
    def __init__(self, site_url: str) -> None:
        self.site_url = site_url
        self.jar = CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.jar))

    @property
    def cookies(self) -> dict[str, str]:
        return {cookie.name: cookie.value or "" for cookie in self.jar}

    def sign_up(self, username: str = "bench") -> "Browser":
        form = {"username": username, "display_name": "計測", "password1": PASSWORD, "password2": PASSWORD}
        self.visit("/accounts/signup/", form)
        return self

    def visit(self, path: str, form: dict[str, Any]) -> str:
        """Post a form, and return the address at which the visit ends. A value may be a named file."""
        with self._open(path, form, {}) as response:
            response.read()
            return str(response.url)

    def read(
        self, path: str, form: dict[str, Any] | None = None, *, headers: dict[str, str] | None = None
    ) -> str:
        with self._open(path, form, headers or {}) as response:
            return str(response.read().decode())

    def bearer(self) -> dict[str, str]:
        """The header for a new API token."""
        token = re.findall(r"cd_[\w-]+", self.read("/accounts/tokens/", {"name": "bench"}))[0]
        return {"Authorization": f"Bearer {token}"}

    def call(self, path: str, bearer: dict[str, str], data: object = None) -> Any:
        body = None if data is None else json.dumps(data, ensure_ascii=False).encode()
        request = Request(
            f"{self.site_url}/api/v1{path}", body, {**bearer, "Content-Type": "application/json"}
        )
        with self.opener.open(request, timeout=PATIENCE_SECONDS) as response:
            return json.load(response)

    def socket(self, page_url: str) -> connect:
        """The socket that a page opens."""
        address = f"{self.site_url.replace('http://', 'ws://')}/ws{urlsplit(page_url).path}"
        cookie = f"sessionid={self.cookies['sessionid']}"
        return connect(
            address, additional_headers={"Cookie": cookie}, proxy=None, open_timeout=PATIENCE_SECONDS
        )

    def _open(self, path: str, form: dict[str, Any] | None, headers: dict[str, str]) -> Any:
        body = None
        if form is not None:
            if "csrftoken" not in self.cookies:
                self.read("/")
            form = {**form, "csrfmiddlewaretoken": self.cookies["csrftoken"]}
            if any(hasattr(value, "read") for value in form.values()):
                from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

                body, headers = (
                    encode_multipart(BOUNDARY, form),
                    {**headers, "Content-Type": MULTIPART_CONTENT},
                )
            else:
                body = urlencode(form).encode()
        return self.opener.open(Request(self.site_url + path, body, headers), timeout=PATIENCE_SECONDS)
