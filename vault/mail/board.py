"""The board that all of a vault's members, and its agents with the mail scope, can read."""

from uuid import UUID

from vault.errors import Forbidden, NotFound
from vault.log.writer import writing
from vault.mail.mailbox import require_mailbox
from vault.mail.models import Post, PostQuerySet
from vault.mail.rate import count_dispatch
from vault.personal import sealing
from vault.personal.models import is_ward
from vault.tenancy.actor import Actor, Right


def shown_posts(actor: Actor) -> PostQuerySet:
    return Post.objects.readable_by(actor).select_related("owner")


def list_posts(actor: Actor) -> PostQuerySet:
    require_mailbox(actor)
    return shown_posts(actor)


def get_post(actor: Actor, post_id: UUID) -> Post:
    post = list_posts(actor).filter(uuid=post_id).first()
    if post is None:
        raise NotFound("post")
    return post


def write_post(actor: Actor, body: str) -> Post:
    actor.require(Right.MAIL)
    with writing(actor) as log:
        post = Post(owner=actor.identity, body=body)
        sealing.screen(actor.vault, post)
        count_dispatch(log)
        sealing.add(log, post)
        return post


def delete_post(actor: Actor, post_id: UUID) -> None:
    with writing(actor) as log:
        post = get_post(actor, post_id)
        if actor.is_agent:
            actor.require(Right.DELETE)
        if not (actor.can(Right.CURATE) or is_ward(actor, post)):
            raise Forbidden("Only a curator may delete the posts of other people or their agents.", code="not_yours")
        sealing.delete(log, Post.objects.filter(pk=post.pk))
