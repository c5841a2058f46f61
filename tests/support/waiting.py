"""Waiting for a condition, which tests do instead of sleeping."""
import time
from typing import Callable, Optional, TypeVar

T = TypeVar("T")

# Generous, because it is only ever reached by a test that fails.
TIMEOUT_SECONDS = 30.0


def wait(test: Callable[[], Optional[T]], what: str = "a condition",
         timeout: float = TIMEOUT_SECONDS, interval: float = 0.02) -> T:
    """Return the first true result of `test`, or raise TimeoutError."""
    end = time.monotonic() + timeout
    while not (result := test()):
        if time.monotonic() > end:
            raise TimeoutError(f"timed out waiting for {what}")
        time.sleep(interval)
    assert result is not None
    return result
