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
	$(BIN)/pytest -q -n auto --dist worksteal

bench: .venv/.bench
	$(BIN)/python -m bench

# A .venv that an older Python made, or whose Python has gone, is made again.
RECENT := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
ifneq ($(shell $(BIN)/python $(RECENT) 2>/dev/null && echo yes),yes)
.PHONY: .venv/pyvenv.cfg
endif

.venv/pyvenv.cfg:
	@$(PYTHON) $(RECENT) || { echo "Moodwright needs Python 3.11 or later, but $(PYTHON) is $$($(PYTHON) -V 2>&1)." \
		"Name another, as in: make PYTHON=python3.13 $(MAKECMDGOALS)" >&2; exit 1; }
	$(PYTHON) -m venv --clear .venv

.venv/.play: requirements.txt pyproject.toml .venv/pyvenv.cfg
	$(BIN)/python -m pip install -q -e .
	touch $@

.venv/.dev .venv/.bench: .venv/.%: requirements.txt pyproject.toml .venv/pyvenv.cfg
	$(BIN)/python -m pip install -q -e ".[$*]"
	touch $@
