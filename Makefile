PYTHON ?= python3
OUT ?= output
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint requirements.lock --editable

.PHONY: study test lab bench notebooks reports lock

# Every notebook once, on the sample unless CQA_PROFILE says otherwise, then the report.
study: .venv/.study
	$(BIN)/cqa run --out "$(OUT)"
	$(BIN)/cqa report --runs "$(OUT)" --out "$(OUT)/report"

# The tests start many processes, which share the bytecode of the modules that they import.
test: export PYTHONDONTWRITEBYTECODE =
test: INSTALL_OPTIONS = --no-compile
test: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest --numprocesses 2 --dist worksteal
	KERAS_BACKEND=jax $(BIN)/pytest --numprocesses 2 --dist worksteal -m backend

lab: .venv/.lab
	$(BIN)/jupyter lab notebooks

# PARTS names some of: forum exams tuning ranking gpu. The default is all but gpu.
bench: .venv/.jax .peer/.ready
	$(BIN)/python -m benchmarks.run $(PARTS)

# sentence-transformers and PyTorch, apart from our own packages.
.peer/.ready: benchmarks/peer-requirements.txt
	$(PYTHON) -m venv .peer
	.peer/bin/python -m pip install --quiet --requirement $<
	@touch $@

# Refresh what is committed: the notebooks' outputs, and the report.
notebooks: .venv/.study
	$(BIN)/python -m cqa_utils.study.refresh

reports: .venv/.study
	rm -rf reports/tables reports/figures
	$(BIN)/cqa report --out reports
	$(BIN)/python -m cqa_utils.report.readme

lock: | $(BIN)/python
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --extra test --extra lab --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.study: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) .
	@touch $@

.venv/.%: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) ".[$*]" $(INSTALL_OPTIONS)
	@touch $@
