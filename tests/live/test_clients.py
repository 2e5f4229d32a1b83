"""The documented examples, word for word, from installed packages against a real server."""

import os
import shutil

import pytest

from tests.clients.installing import ROOT, examples, install_python, install_typescript, run


def environment(server, token):
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {
        "STARKEEP_URL": server.url,
        "STARKEEP_TOKEN": token,
    }


def test_the_python_examples(server, owner, tmp_path):
    python = install_python(tmp_path)

    def printed(page, token):
        code = "\n".join(examples(page, "python"))
        return run(python, "-c", code, cwd=tmp_path, env=environment(server, token)).splitlines()

    # The worker's events come between the example's own, and a limited agent sees only its own.
    agent = owner.agent(projects=["house"])
    assert printed("clients/python/README.md", agent.token) == [
        "The boiler is serviced in May",
        "['limit']",
        "memory.created",
    ]
    key = owner.call(f"{server.url}/api/v1/service-keys", name="Shop")["token"]
    assert printed("docs/products.md", key) == ["1 0", "['ben']"]


def test_the_typescript_examples_and_its_thin_layer(server, owner, tmp_path):
    if not shutil.which("npm") and not os.environ.get("CI"):
        pytest.skip("npm is not on PATH.")
    compiler, sources = install_typescript(tmp_path), examples("clients/typescript/README.md", "ts")
    files = [tmp_path / f"example{n}.ts" for n in range(len(sources))]
    for file, source in zip(files, sources, strict=True):
        file.write_text(source)
    run(compiler, "--strict", "--skipDefaultLibCheck", "--module", "nodenext", *files, cwd=tmp_path)
    as_agent = environment(server, owner.agent(projects=["house"]).token)
    printed = "".join(run("node", file.with_suffix(".js"), env=as_agent) for file in files)
    assert printed.splitlines() == ["The boiler is serviced in May", "[ 'limit' ]", "memory.updated"]

    shutil.copy(ROOT / "tests/clients/typescript.js", tmp_path)
    run("node", tmp_path / "typescript.js", env=environment(server, owner.token))
