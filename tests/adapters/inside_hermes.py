"""Run by Hermes' own Python: starts its real agent, with no model, plays a session and prints what it saw."""

import json
import sys
import threading
from urllib.parse import urlsplit

url, project = sys.argv[1:]


def keep_to_our_server(event, arguments):
    """Hermes has no switch for its fetch of model metadata."""
    address = {"socket.getaddrinfo": arguments[:2], "socket.connect": arguments[-1:] and arguments[-1]}.get(event)
    if address not in (None, (urlsplit(url).hostname, urlsplit(url).port)):
        raise OSError("This test reaches its own server alone.")


sys.addaudithook(keep_to_our_server)

from agent.prompt_builder import build_context_files_prompt  # noqa: E402
from run_agent import AIAgent  # noqa: E402
from tools.memory_tool import memory_tool  # noqa: E402

# No turn is run, so nothing is asked of a model. The address is the test's own server.
agent = AIAgent(base_url=f"{url}/no-model", api_key="none", model="none", platform="cli", quiet_mode=True)
manager, store = agent._memory_manager, agent._memory_store
sys.modules["starkeep_client.adapters.hermes.provider"].PATIENCE = 600
manager._external_prefetch_timeout = 600

seen = {
    "files": {name: store.format_for_system_prompt(name) for name in ("memory", "user")},
    "prompt": agent._build_system_prompt(),
    "agents_md": build_context_files_prompt(cwd=project),
    "tools": sorted(name for name in agent.valid_tool_names if name.startswith("starkeep")),
    "prefetched": manager.prefetch_all("When is the standup?"),
    "recalled": json.loads(manager.handle_tool_call("starkeep_recall", {"query": "check in with Dana"})),
    "writes": [],
}
for arguments in (
    {"action": "add", "target": "memory", "content": "Deploys freeze on Fridays."},
    {"action": "add", "target": "user", "content": "Ines signs off with a wave."},
    {"action": "replace", "target": "memory", "old_text": "standup is at 9", "content": "The standup is at 10."},
):
    result = memory_tool(**arguments, store=store)
    manager.notify_memory_tool_write(result, arguments)
    seen["writes"].append(json.loads(result)["success"])
manager.sync_all("Good morning.", "Morning!", session_id=agent.session_id)
manager.flush_pending()
for thread in threading.enumerate():
    if thread.name == "starkeep":
        thread.join()
manager.shutdown_all()
print(json.dumps(seen))
