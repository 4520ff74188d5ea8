"""The real settings, in a folder of their own and deaf to the developer's site and LLM account."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

from convdash.hosting.scratch import scratch_environment

_folder = Path(tempfile.mkdtemp(prefix="convdash-tests-"))
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
_database = {"DATABASE_URL": url} if (url := os.environ.get("TEST_DATABASE_URL")) else {}
_environment = scratch_environment(_folder, {"DJANGO_SETTINGS_MODULE": __name__, **_database})
# The judge's matrices are tiny, and BLAS threads would spin on the cores that other tests need.
_environment.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.clear()
os.environ.update(_environment)

from convdash.settings import *  # noqa: E402, F403
from convdash.settings import DATABASES  # noqa: E402

if not _database:
    # A file, as in production: threads that share an in-memory database do not wait for its locks.
    DATABASES["default"]["TEST"] = {"NAME": _folder / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
ALLOWED_HOSTS = ["testserver"]
LANGUAGE_CODE = "en"
