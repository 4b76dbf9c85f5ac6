"""Work that may have to wait for kernels, kept off the thread that takes the keys."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Lock, Thread
from typing import TypeVar

T = TypeVar("T")

WARMING_UP = (
    "The coach is warming up, which is slow only the first time. Play on, or ask again soon."
)
_one_at_a_time = Lock()


def in_background(work: Callable[[], T]) -> Future[T]:
    """Unlike an executor's, the thread does not keep the player from leaving."""
    future: Future[T] = Future()

    def run() -> None:
        with _one_at_a_time:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except Exception as error:
                    future.set_exception(error)

    Thread(target=run, name="coach", daemon=True).start()
    return future
