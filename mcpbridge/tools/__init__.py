"""The tools, a module for each feature. Each calls the action that REST calls, and holds no rule of its own."""

from importlib import import_module
from pkgutil import iter_modules

from mcpbridge.registry import declared

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

TOOLS = {tool.name: tool for tool in declared()}
