PYTHON ?= python3
BIN := .venv/bin
# Many tests start the game afresh, and would each compile it again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test bench

play: .venv/.play
	$(BIN)/python main.py

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto

bench: .venv/.bench
	$(BIN)/python -m bench

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.play: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -r requirements.txt
	touch $@

.venv/.dev .venv/.bench: .venv/.%: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e ".[$*]"
	touch $@
