from importlib import resources
from string import Template

import starkeep_client
from starkeep_client.adapters import files
from starkeep_client.adapters.configuring.changes import Changes
from starkeep_client.adapters.configuring.documents import with_yaml
from starkeep_client.adapters.connection import Connection
from starkeep_client.adapters.hermes.scanner import NOTED
from starkeep_client.adapters.hermes.workspace import Hermes

MANIFEST = "name: starkeep\nversion: '1'\ndescription: Governed memory from a Starkeep vault.\n"


def configure(hermes: Hermes, connection: Connection, changes: Changes) -> None:
    """No MCP server: Hermes would offer its tools to group chats too."""
    if (other := (hermes.config().get("memory") or {}).get("provider")) and other != "starkeep":
        changes.remarks.append(f"Hermes runs one memory provider, so this replaces {other}.")
    changes.edit(hermes.config_file, lambda text: with_yaml(text, "memory", "provider", "starkeep"))
    plugin = Template(resources.files(__package__).joinpath("plugin.py.txt").read_text("utf-8"))
    changes.put(hermes.root / "plugins/starkeep/__init__.py", plugin.substitute(package=repr(starkeep_client.__file__)))
    changes.put(hermes.root / "plugins/starkeep/plugin.yaml", MANIFEST)
    if hermes.python and files.read(hermes.private / NOTED) != str(hermes.python):
        changes.put(hermes.private / NOTED, str(hermes.python))
    changes.advice.append("Start Hermes. Its provider keeps the files current from now on.")
