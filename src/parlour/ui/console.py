"""A Rich console on which a person's text stays text."""

from rich.console import Console


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit; the command line decides that


def console(*, stderr: bool = False) -> Console:
    return _Console(markup=False, emoji=False, highlight=False, stderr=stderr)
