"""The tools, a module for each feature. Each calls the action that REST calls, and holds no rule of its own."""

from importlib import import_module
from pkgutil import iter_modules

from mcpbridge.registry import DECLARED

# A model meets these first. The other modules follow by name, and a module's tools in the order written.
FIRST = ("recall", "context", "memories", "canon")

_found = sorted(module.name for module in iter_modules(__path__))
_modules = [name for name in FIRST if name in _found] + [name for name in _found if name not in FIRST]

TOOLS = {tool.name: tool for name in _modules for tool in DECLARED[import_module(f"{__name__}.{name}").__name__]}
