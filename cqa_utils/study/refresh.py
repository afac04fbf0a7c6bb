"""`make notebooks`: refresh the committed notebooks' outputs from real data."""

import sys
import tempfile

import nbformat

from cqa_utils.errors import StudyError
from cqa_utils.storage import NOTEBOOKS, atomically
from cqa_utils.study.batch import Job


def for_reading(notebook: nbformat.NotebookNode) -> nbformat.NotebookNode:
    """Without papermill's parameters and timings, and without progress bars."""
    notebook.cells = [
        cell
        for cell in notebook.cells
        if "injected-parameters" not in cell.metadata.get("tags", ())
    ]
    notebook.metadata.pop("papermill", None)
    for cell in notebook.cells:
        cell.metadata = {"tags": cell.metadata.tags} if cell.metadata.get("tags") else {}
    for count, cell in enumerate(
        (each for each in notebook.cells if each.cell_type == "code"), start=1
    ):
        cell.outputs = [output for output in cell.outputs if output.get("name") != "stderr"]
        for numbered in (cell, *(output for output in cell.outputs if "execution_count" in output)):
            numbered.execution_count = count
    return notebook


def refresh(numbers: list[str]) -> None:
    """All notebooks, or those numbered. With an empty output folder they show published runs."""
    for number, path in NOTEBOOKS.items():
        if numbers and number not in numbers:
            continue
        with tempfile.TemporaryDirectory() as out, atomically(path) as draft:
            executed = Job(path, {"profile": "compact", "out": out}).run()
            nbformat.write(for_reading(nbformat.read(executed, as_version=4)), draft)


if __name__ == "__main__":
    try:
        refresh(sys.argv[1:])
    except StudyError as error:
        sys.exit(f"Error: {error}")
