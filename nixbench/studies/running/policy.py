"""How hard to try. None of this changes what is measured, so a resume may change all of it."""

from dataclasses import dataclass

_MAX_PAUSE_SECONDS = 300


@dataclass(frozen=True)
class Policy:
    jobs: int | None = None
    """None is the number of processors."""
    retries: int = 0
    retry_delay_seconds: float = 5.0
    keep_going: bool = False
    max_cost: float | None = None
    max_tokens: int | None = None

    def pause_before(self, retry: int) -> float:
        """Doubles each time. The first retry is number 1."""
        return min(self.retry_delay_seconds * (1 << min(retry - 1, 30)), _MAX_PAUSE_SECONDS)
