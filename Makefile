PYTHON ?= python3
PARLOUR_GAMES_FILE ?= requirements/games.txt
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

.DEFAULT_GOAL := help
.PHONY: help run test test-install lint bench soak generate format check lock clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-13s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

run: $(VENV)/.games ## Serve on localhost:3001 (ARGS="--port 4000" passes options)
	@$(BIN)/parlour serve $(ARGS)

test: $(VENV)/.dev ## Run the tests
	$(BIN)/pytest -q -n auto --maxprocesses 8 --dist worksteal $(ARGS)

test-install: web $(VENV)/.dev ## Install from wheels and a git URL, add games, and play there
	$(BIN)/pytest -q -n auto tests/cli/install.py

lint: $(VENV)/.dev ## Check style, types, imports and the template
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/cfn-lint template.yaml

bench: web $(VENV)/.dev ## Measure against the targets; fails on a miss
	$(BIN)/python -m benchmarks $(ARGS)

soak: $(VENV)/.dev ## Simulate a million moves under faults
	$(BIN)/python -m tests.simulation.soak $(ARGS)

generate: $(VENV)/.dev ## Write the files that are derived from the routes and the records
	$(BIN)/python -m generate
	@$(BIN)/python web/build.py --if-possible

format: $(VENV)/.dev ## Fix what ruff can fix
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

check: lint test ## Everything to run before a commit

lock: $(VENV)/.dev ## Pin the dependencies again (ARGS=--upgrade takes newer ones)
	$(COMPILE) $(ARGS) pyproject.toml requirements/dev.in -o requirements/dev.txt
	$(COMPILE) -c requirements/dev.txt pyproject.toml -o requirements/run.txt
	$(COMPILE) -c requirements/dev.txt requirements/layer.in -o requirements/layer.txt

clean: ## Remove environments and builds; keep the data in .parlour
	rm -rf $(VENV) .tools .aws-sam dist web/node_modules cli/parlour_cli/site
	rm -rf clients/typescript/node_modules clients/typescript/dist

-include deploy/deploy.mk web/web.mk

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Parlour needs Python 3.11 or newer. Name one: make PYTHON=python3.13 ...")'
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/.run: requirements/run.txt pyproject.toml | $(BIN)/python
	$(PIP) -r requirements/run.txt
	$(PIP) --no-deps --editable .
	@touch $@

# The stamp is a copy of the list, so that naming another file counts as a change too.
.PHONY: $(VENV)/.games
$(VENV)/.games: $(VENV)/.run
	@cmp -s "$(PARLOUR_GAMES_FILE)" $@ || { \
	  $(PIP) -c requirements/run.txt -r "$(PARLOUR_GAMES_FILE)" && cp "$(PARLOUR_GAMES_FILE)" $@; }

$(VENV)/.dev: requirements/dev.txt $(VENV)/.run
	$(PIP) -r requirements/dev.txt
	@touch $@
