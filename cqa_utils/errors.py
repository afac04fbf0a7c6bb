"""The one exception that users are meant to see."""


class StudyError(Exception):
    """A fault in the user's input or set-up; the message says what it is and what to do."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows these lines in place of a traceback."""
        return [f"Error: {self}"]


class BackboneError(StudyError):
    """A pretrained backbone cannot be had. The rest of the study can run without it."""


class KernelDiedError(StudyError):
    """A run was cut off, and its checkpoints are worth keeping."""
