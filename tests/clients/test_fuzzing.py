import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.archive.lived_in import lived_in

EXAMPLES = os.environ.get("FUZZ_EXAMPLES")
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def test_schemathesis_finds_no_failure_and_no_reply_that_breaks_the_schema(url, tmp_path):
    owner = lived_in(1)
    spared = [owner.get(path)["results"][0]["id"] for path in ("members", "/api/v1/tokens")]
    # No proxy, and no setting of the machine's for Schemathesis or Hypothesis.
    environment = {name: os.environ[name] for name in ("PATH", "HOME", "LD_LIBRARY_PATH") if name in os.environ} | {
        **{"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "NO_PROXY": "*"},
        "SCHEMATHESIS_HOOKS": str(Path(__file__).with_name("fuzzing_hooks.py")),
        **{"FUZZ_URL": url, "FUZZ_TOKEN": owner.token, "FUZZ_VAULT": owner.vault, "FUZZ_SPARED": " ".join(spared)},
    }
    options = {
        "url": url,
        "max-redirects": 0,
        "workers": 1,
        "header": f"Authorization: Bearer {owner.token}",
        "checks": CHECKS,
        "phases": "examples,coverage,fuzzing" if EXAMPLES else "fuzzing",
        "max-examples": EXAMPLES or 3,
        "seed": os.environ.get("FUZZ_SEED", 1),
        "generation-database": "none",
        "suppress-health-check": "all",
        "request-timeout": 120,
        "warnings": "off",
    }
    shutil.copy(Path(__file__).with_name("schemathesis.toml"), tmp_path)
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{url}/api/schema", "--no-shrink"]
    command += [f"--{name}={value}" for name, value in options.items()]
    run = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True)
    print(run.stdout)
    assert run.returncode == 0, run.stdout + run.stderr
    # The token lasted to the end, and what was stored is sound.
    owner.verify()
