"""An agent's MCP tools, with no server. Each result is checked against its tool's output schema."""

import json

import jsonschema

from mcpbridge import server
from mcpbridge.tools import TOOLS
from vault.accounts.tokens import authenticate

SITE = "http://testserver"


class Tools:
    def __init__(self, agent, project=None):
        self.caller, self.project = authenticate(f"Bearer {agent.token}"), project

    def listed(self):
        return server.tools_of(self.caller)

    def names(self):
        return [tool.name for tool in self.listed()]

    def result(self, tool, /, **arguments):
        return server.call(self.caller, TOOLS[tool], arguments, self.project, SITE)

    def call(self, tool, /, **arguments):
        result = self.result(tool, **arguments)
        assert not result.is_error, result.content[0].text
        (block,) = result.content
        answer = json.loads(block.text)
        assert answer == result.structured_content
        jsonschema.Draft202012Validator(server.described(TOOLS[tool]).output_schema).validate(answer)
        return answer

    def error(self, tool, /, **arguments):
        result = self.result(tool, **arguments)
        assert result.is_error, result.content[0].text
        return result.content[0].text
