"""What the two `django.tasks` backends share. A message holds only ids, and may be lost or repeated."""

from abc import abstractmethod
from contextvars import ContextVar
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.tasks import DEFAULT_TASK_QUEUE_NAME, TaskResult, TaskResultStatus
from django.tasks.backends.base import BaseTaskBackend
from django.utils.module_loading import import_string

# Each lane has workers of its own, so that waiting for the language model holds up nothing else.
LOCAL, REMOTE = DEFAULT_TASK_QUEUE_NAME, "remote"
WORKERS = {LOCAL: 3, REMOTE: 4}
TIME_LIMIT = 600  # seconds, for one task

_is_worker = ContextVar("is_worker", default=False)


def lanes() -> list[str]:
    return [LOCAL, REMOTE] if settings.ANTHROPIC_API_KEY else [LOCAL]


def is_worker() -> bool:
    """Whether the running task came from the queue."""
    return _is_worker.get()


def run(path: str, args: list[Any], kwargs: dict[str, Any]) -> None:
    with_queue = _is_worker.set(True)
    try:
        import_string(path).call(*args, **kwargs)
    finally:
        _is_worker.reset(with_queue)


class Backend(BaseTaskBackend):
    def __init__(self, alias: str, params: dict[str, Any]) -> None:
        super().__init__(alias, params | {"QUEUES": [LOCAL, REMOTE]})

    @abstractmethod
    def send(self, lane: str, *message: Any) -> None:
        """Have a worker call `run(*message)`, if and when the caller's transaction commits."""

    @abstractmethod
    def work(self, lane: str) -> None:
        """Become the lane's pool of workers. If it ends, the caller kills what is left and starts another."""

    def enqueue(self, task: Any, args: Any, kwargs: Any) -> Any:
        self.validate_task(task)
        self.send(task.queue_name, task.module_path, args, kwargs)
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
