"""The shipped site file, with only its addresses and paths changed."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.commands import convdash
from tests.support.services import eventually, free_port, is_listening, lacking
from tests.support.sites import site_in
from tests.support.writing import sample_files

DEPLOY = Path(__file__).parents[2] / "deploy"
ENVIRONMENT = dict(re.findall(r"^(\w+)=(.*)$", (DEPLOY / "convdash.env").read_text(), re.MULTILINE))
NEW_PLAYERS = 3


def configuration(folder, *, port, upstream):
    site = (DEPLOY / "nginx.conf").read_text()
    for shipped, ours in {
        r"127\.0\.0\.1:8001": f"127.0.0.1:{upstream}",
        r"listen \[::\].*": "",
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen 127.0.0.1:{port}",
        r"/etc/ssl/\w+": str(folder),
    }.items():
        site = re.sub(shipped, ours, site)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    spools = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    return f"daemon off; master_process off; pid {folder / 'pid'}; events {{}} http {{ {spools} {site} }}"


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    nginx = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if not (nginx and shutil.which("openssl")):
        lacking("nginx or openssl")
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", folder / "convdash.key", "-out", folder / "convdash.pem"]
    subprocess.run([*certify.split(), *files], check=True, capture_output=True)
    limit = {"CONVDASH_NEW_PLAYERS_AN_HOUR": str(NEW_PLAYERS)}
    with site_in(folder / "site", **ENVIRONMENT, **limit) as site, pytest.MonkeyPatch.context() as patch:
        patch.setenv("SSL_CERT_FILE", str(folder / "convdash.pem"))
        (folder / "nginx.conf").write_text(configuration(folder, port=port, upstream=site.port))
        with subprocess.Popen([nginx, "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
            try:
                eventually(lambda: is_listening(port))
                yield SimpleNamespace(url=f"https://127.0.0.1:{port}")
            finally:
                process.terminate()


def test_a_player_signs_up_plays_and_uploads_through_tls_and_is_throttled_by_their_own_address(
    proxy, visitors
):
    player = visitors.member(proxy)
    assert [cookie.name for cookie in player.jar if not cookie.secure] == []
    line = player.connect(player.start_run())
    line.open(1)
    assert line.answer(1)["total"] > 0

    pictures = {f"assets/{number}.png": os.urandom(2**20) for number in range(49)}
    assert re.search(r"/works/[\w-]{36}/$", player.import_vault(sample_files(**pictures)))

    statuses = [
        visitors.guest(proxy).attempt("/runs/", {}, headers={"X-Real-IP": f"127.0.1.{number}"})[0]
        for number in range(NEW_PLAYERS)
    ]
    assert statuses == [200] * (NEW_PLAYERS - 1) + [429]


def test_the_shipped_environment_passes_the_deployment_checks(tmp_path):
    code, output, _ = convdash(
        "check", "--deploy", "--fail-level", "WARNING", data_dir=tmp_path, **ENVIRONMENT
    )
    assert (code, output) == (0, "System check identified no issues (0 silenced).\n")
