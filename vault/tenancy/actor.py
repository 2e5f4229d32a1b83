"""Who is acting, and what they may do."""

from dataclasses import dataclass
from enum import StrEnum

from django.db.models import Q

from vault.errors import Forbidden
from vault.tenancy.models import Identity, Role, Vault
from vault.text import fold


class Right(StrEnum):
    READ = "read"
    WRITE = "write"
    PROPOSE = "propose"
    DELETE = "delete"
    JOURNAL = "journal"
    MAIL = "mail"
    # No scope grants these to an agent.
    SPONSOR = "sponsor agents"
    CURATE = "curate"
    MANAGE = "manage the vault"


SCOPES = (Right.READ, Right.WRITE, Right.PROPOSE, Right.DELETE, Right.JOURNAL, Right.MAIL)
DEFAULT_SCOPES = SCOPES[:3]
ROLE_RIGHTS: dict[str, frozenset[Right]] = {
    Role.READER: frozenset({Right.READ, Right.SPONSOR}),
    Role.WRITER: frozenset({*SCOPES, Right.SPONSOR}),
    Role.CURATOR: frozenset({*SCOPES, Right.SPONSOR, Right.CURATE}),
    Role.OWNER: frozenset(Right),
}


@dataclass(frozen=True)
class Actor:
    vault: Vault
    identity: Identity
    rights: frozenset[Right]
    projects: frozenset[str] | None  # folded names; None for every project

    @classmethod
    def of(cls, vault: Vault, identity: Identity, role: str) -> "Actor":
        """`role` is the member's own or, for an agent, its sponsor's."""
        rights = ROLE_RIGHTS[role]
        limits = [identity.projects]
        if identity.sponsor:
            rights = rights.intersection(scope for scope in SCOPES if scope in identity.scopes)
            limits.append(identity.sponsor.projects)
        named = [frozenset(map(fold, names)) for names in limits if names is not None]
        return cls(vault, identity, rights, frozenset.intersection(*named) if named else None)

    @classmethod
    def of_job(cls, vault: Vault, identity: Identity) -> "Actor":
        return cls(vault, identity, frozenset({Right.READ, Right.PROPOSE}), None)

    @property
    def is_agent(self) -> bool:
        return self.identity.kind == Identity.Kind.AGENT

    @property
    def reads_memories(self) -> bool:
        return self.can(Right.READ) and not self.identity.canon_only

    def can(self, right: Right) -> bool:
        return right in self.rights

    def require(self, right: Right) -> None:
        if self.can(right):
            return
        if not self.is_agent:
            raise Forbidden(f"Your role in this vault may not {right}.")
        if right in SCOPES:
            raise Forbidden(f"This needs the {right} scope, and a sponsor whose role allows it.", code="missing_scope")
        raise Forbidden(f"Only a person may {right}.")

    def require_reading_memories(self) -> None:
        self.require(Right.READ)
        if self.identity.canon_only:
            raise Forbidden("This agent is limited to canon.", code="canon_only")

    def require_reading_everything(self) -> None:
        self.require_reading_memories()
        if self.projects is not None:
            raise Forbidden("This covers the whole vault, and you are limited to projects.", code="project_forbidden")

    def reaches(self, project: str | None) -> bool:
        return not project or self.projects is None or fold(project) in self.projects

    def require_project(self, project: str | None) -> None:
        if not self.reaches(project):
            raise Forbidden("project: You are limited to other projects.", code="project_forbidden")

    def answers_for(self, field: str) -> Q:
        """Rows whose identity in this field is the actor, or an agent that it sponsors."""
        own = Q(**{field: self.identity})
        return own if self.is_agent else own | Q(**{f"{field}__in": Identity.objects.filter(sponsor=self.identity)})

    def within_projects(self, field: str = "project_key") -> Q:
        """Rows in one of this actor's projects, or in none."""
        return Q() if self.projects is None else Q(**{f"{field}__in": ["", *self.projects]})
