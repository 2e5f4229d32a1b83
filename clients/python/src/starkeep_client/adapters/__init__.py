"""Adapters for agent runtimes: workspace sync, the Hermes provider, the Claude Code hook, and their setup."""
