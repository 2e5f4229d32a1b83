import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import httpx2

from tests.live.server import Server

ROOT = Path(__file__).parents[2]


def test_the_wheel_serves_pages_and_static_files_outside_the_checkout(tmp_path):
    uv = os.environ.get("UV") or shutil.which("uv") or ROOT / ".tools/bin/uv"
    subprocess.run([uv, "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT], check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    with Server(tmp_path, PYTHONPATH=str(tmp_path / "site")) as server:
        assert str(tmp_path / "site") in server.command("findstatic", "css/tokens.css").stdout
        for path in (
            "accounts/login/",
            "static/css/tokens.css",
            "static/starfield/starfield.js",
            "static/console/console.css",
            "static/admin/css/base.css",
        ):
            assert httpx2.get(f"{server.url}/{path}").raise_for_status().content
