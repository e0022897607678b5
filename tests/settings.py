"""The site's settings, with a throw-away data folder."""

import atexit
import os
import shutil
import tempfile

folder = os.environ["DICEPOKER_DATA_DIR"] = tempfile.mkdtemp(prefix="dicepoker-tests-")
atexit.register(shutil.rmtree, folder, ignore_errors=True)

from dicepoker_site.settings import *  # noqa: E402, F403
from dicepoker_site.settings import DATA_DIR, database  # noqa: E402

if database["ENGINE"].endswith("sqlite3"):
    # A file, as in real use: the tables' threads each open their own connection.
    database["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
