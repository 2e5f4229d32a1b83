"""The Python client for Starkeep."""
