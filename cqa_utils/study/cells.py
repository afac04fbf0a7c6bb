"""Reading notebooks: their parameters, their `model` cells, and the source behind a builder."""

import ast
import json
import symtable
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from typing import Any

import cqa_utils.neural  # noqa: F401  (sets the backend up before any cell imports Keras)
from cqa_utils.errors import StudyError
from cqa_utils.storage import NOTEBOOKS, digest
from cqa_utils.study.manifest import FORUM, MODELS

Builder = Callable[..., Any]
PREFIX = "build_"
IMPORTS = ("import ", "from cqa_utils.", "from keras ")


def tagged_cells(notebook: Path, tag: str) -> list[str]:
    try:
        cells = json.loads(notebook.read_bytes())["cells"]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise StudyError(f"Cannot read {notebook} as a notebook: {error}") from None
    return ["".join(cell["source"]) for cell in cells if tag in cell["metadata"].get("tags", ())]


def defined_names(source: str) -> list[str]:
    """The names that a cell binds at its top level."""
    try:
        symbols = symtable.symtable(source, "<cell>", "exec").get_symbols()
    except SyntaxError as error:
        raise StudyError(f"A cell is not valid Python: {error.msg}, in {error.text!r}") from None
    return [each.get_name() for each in symbols if each.is_assigned()]


def declared_parameters(notebook: Path) -> list[str]:
    return defined_names("\n".join(tagged_cells(notebook, "parameters")))


def check_parameters(given: Iterable[str], declared: Collection[str]) -> None:
    if unknown := [name for name in given if name not in declared]:
        raise StudyError(
            f"Unknown parameter {', '.join(unknown)}. Choose from: {', '.join(declared)}."
        )


def declared_models(notebook: Path) -> list[str]:
    names = defined_names("\n".join(tagged_cells(notebook, "model")))
    return [model_name(name) for name in names if name.startswith(PREFIX)]


def family_of(notebook: Path) -> str:
    """The family of the study's models in that notebook."""
    known = (MODELS[name].family for name in declared_models(notebook) if name in MODELS)
    return next(known, FORUM)


def model_name(builder_name: str) -> str:
    """`build_match_lstm` builds `match-lstm`."""
    return builder_name.removeprefix(PREFIX).replace("_", "-")


def builder_name(model: str) -> str:
    return PREFIX + model.replace("-", "_")


def home_of(model: str, notebook: Path | None = None) -> Path:
    """The notebook that builds `model`: the one given, or else the manifest's."""
    known = declared_models(notebook) if notebook else list(MODELS)
    if model not in known:
        where = f"the `model` cells of {notebook}" if notebook else "the study"
        raise StudyError(
            f"There is no model {model!r} in {where}. Choose from: {', '.join(known)}."
        )
    return notebook or NOTEBOOKS[MODELS[model].notebook]


def load_builder(model: str, notebook: Path | None = None) -> Builder:
    """Run the `model` cells of the model's notebook, and return its builder."""
    notebook = home_of(model, notebook)
    cells = tagged_cells(notebook, "model")
    namespace: dict[str, Any] = {"__name__": notebook.stem, "In": cells}
    for cell in cells:
        exec(compile(cell, notebook.name, "exec"), namespace)
    builder: Builder = namespace[builder_name(model)]
    return builder


def source_checksum(builder: str, cells: Iterable[str]) -> str:
    """A checksum of a builder and of all that it uses from `cells`, less comments and layout."""
    statements: dict[str, str] = {}
    for cell in cells:
        for source in _statements(cell):
            statements |= dict.fromkeys(defined_names(source), source)
    used: dict[str, str] = {}
    pending = [builder]
    while pending:
        if (name := pending.pop()) in statements and name not in used:
            used[name] = statements[name]
            pending += _global_names(symtable.symtable(used[name], "<cell>", "exec"))
    if not used:
        raise StudyError(f"{builder} must be defined in a notebook cell.")
    # Where a layer is imported from is no part of a model.
    return digest({name: source for name, source in used.items() if not source.startswith(IMPORTS)})


def running_source(builder: Builder) -> str:
    """The checksum of a builder as it was run, saved or not; `In` is the kernel's history."""
    return source_checksum(builder.__name__, builder.__globals__.get("In", ()))


def shipped_source(model: str) -> str | None:
    """The checksum of the study's own builder of that name, if it has one."""
    if model not in MODELS:
        return None
    return source_checksum(builder_name(model), tagged_cells(home_of(model), "model"))


def _statements(cell: str) -> list[str]:
    try:
        tree = ast.parse(cell)
    except SyntaxError:  # The history also holds cells that failed.
        return []
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            node.body = node.body[1:] or [ast.Pass()]
    return [ast.unparse(node) for node in tree.body]


def _global_names(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (each.get_name() for each in table.get_symbols() if each.is_global())
    for child in table.get_children():
        yield from _global_names(child)
