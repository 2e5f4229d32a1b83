"""Runs `django.tasks` tasks on django-q2. Its broker is the database, so a message commits with the write."""

from typing import Any
from uuid import uuid4

from django.tasks import TaskResult, TaskResultStatus
from django.tasks.backends.base import BaseTaskBackend
from django.utils.module_loading import import_string
from django_q.tasks import async_task


def run(path: str, args: list[Any], kwargs: dict[str, Any]) -> None:
    import_string(path).call(*args, **kwargs)


class DjangoQBackend(BaseTaskBackend):
    def enqueue(self, task: Any, args: Any, kwargs: Any) -> Any:
        self.validate_task(task)
        async_task(f"{__name__}.run", task.module_path, args, kwargs)
        return TaskResult(
            task=task,
            id=str(uuid4()),
            status=TaskResultStatus.READY,
            args=args,
            kwargs=kwargs,
            backend=self.alias,
            errors=[],
            worker_ids=[],
            enqueued_at=None,
            started_at=None,
            last_attempted_at=None,
            finished_at=None,
        )
