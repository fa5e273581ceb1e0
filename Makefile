PYTHON ?= python3
BIN := .venv/bin

.PHONY: site test benchmark

site: .venv/site.stamp
	@sh scripts/system-packages.sh site || true
	$(BIN)/waggoner build

test: .venv/test.stamp test-programs node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm run --silent check
	$(BIN)/waggoner check
	PATH="$(CURDIR)/.venv/programs/bin:$$PATH" $(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal

benchmark: .venv/test.stamp test-programs
	$(BIN)/python -m compileall -q generator
	$(BIN)/python -m benchmarks $(ONLY)

.PHONY: test-programs
test-programs: | .venv/test.stamp
	@sh scripts/system-packages.sh test

.venv/site.stamp: pyproject.toml requirements/site.txt
	@sh scripts/system-packages.sh python $(PYTHON)
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -r requirements/site.txt
	$(BIN)/pip install -q --no-deps --no-build-isolation -e .
	@$(BIN)/python -m compileall -q generator
	@touch $@

.venv/test.stamp: .venv/site.stamp requirements/test.txt
	$(BIN)/pip install -q -r requirements/test.txt
	@touch $@

node_modules/.package-lock.json: package-lock.json | test-programs
	npm ci --silent
