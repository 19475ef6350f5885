"""How a run tells a person what it is doing."""

from typing import Literal, Protocol

Result = Literal["passed", "failed", "invalid"]


class Observer(Protocol):
    """Called from any thread. A cell is known by a name that is fit to be shown."""

    def note(self, message: str) -> None: ...

    def begin(self, cells: int) -> None:
        """This many cells are about to be run."""

    def doing(self, cell: str, activity: str | None) -> None:
        """None when the cell is left unfinished."""

    def ended(self, cell: str, result: Result, detail: str) -> None: ...
