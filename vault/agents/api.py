from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from vault.agents import actions
from vault.agents.serializers import AccessInput, AgentInput, AgentOutput, NewAgentOutput, RollbackInput, RollbackOutput
from vault.log.api import EventOutput
from vault.rest.outputs import show
from vault.rest.paging import PageInput
from vault.rest.schema import operation
from vault.rest.views import VaultView
from vault.tenancy.serializers import ProgressInput


class Agents(VaultView):
    @operation("list_agents", query=PageInput, page=AgentOutput)
    def get(self, request: Request) -> Response:
        return self.page(AgentOutput, PageInput, lambda: actions.agents(self.actor))

    @operation("create_agent", body=AgentInput, reply=NewAgentOutput, status=201)
    def post(self, request: Request) -> Response:
        """You are its sponsor: it can never do more than you can."""
        agent, token = actions.create_agent(self.actor, **self.body(AgentInput))
        return Response(show(AgentOutput, agent) | {"token": token}, 201)


class OneAgent(VaultView):
    @operation("get_agent", reply=AgentOutput)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(show(AgentOutput, actions.get_agent(self.actor, id)))

    @operation("describe_agent", body=ProgressInput, reply=AgentOutput)
    def patch(self, request: Request, id: UUID) -> Response:
        """An agent may describe itself."""
        return Response(show(AgentOutput, actions.describe_agent(self.actor, id, self.body(ProgressInput))))

    @operation("revoke_agent", status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        """Its token stops working. What it wrote stays."""
        actions.revoke_agent(self.actor, id)
        return Response(status=204)


class Access(VaultView):
    @operation("change_agent", body=AccessInput, reply=AgentOutput)
    def patch(self, request: Request, id: UUID) -> Response:
        """For its sponsor and the owners. What you do not give stays as it is."""
        return Response(show(AgentOutput, actions.change_agent(self.actor, id, self.body(AccessInput))))


class Rotate(VaultView):
    @operation("rotate_agent_token", reply=NewAgentOutput)
    def post(self, request: Request, id: UUID) -> Response:
        """For its sponsor. The old token stops working."""
        agent, token = actions.rotate_token(self.actor, id)
        return Response(show(AgentOutput, agent) | {"token": token})


class Activity(VaultView):
    @operation("list_agent_events", query=PageInput, page=EventOutput)
    def get(self, request: Request, id: UUID) -> Response:
        """Newest first."""
        return self.page(EventOutput, PageInput, lambda: actions.activity(self.actor, id), key="-seq")


class Rollback(VaultView):
    @operation("roll_back_agent", body=RollbackInput, reply=RollbackOutput)
    def post(self, request: Request, id: UUID) -> Response:
        """Undo its writes, and keep later work by others. Its token goes on working until you revoke it."""
        return Response(show(RollbackOutput, actions.roll_back(self.actor, id, **self.body(RollbackInput))))
