PYTHON ?= python3
BIN := .venv/bin
JOBS ?= auto
PYTEST = $(BIN)/pytest --numprocesses $(JOBS) --maxprocesses 8 --dist worksteal

.PHONY: run install test test-postgres check messages

run: .venv/.installed  ## Serve the site. Flags go in ARGS: make run ARGS="--port 8080"
	@$(BIN)/convdash serve $(ARGS)

install: .venv/.installed-dev  ## Install the site and its development tools into .venv.

test: install  ## ARGS picks tests, and JOBS=0 runs them in one process.
	$(PYTEST) $(ARGS)

test-postgres: install  ## The tests that touch the database, on a throwaway PostgreSQL. Needs Debian's postgresql.
	pg_virtualenv -t -o fsync=off env TEST_DATABASE_URL=postgres:///postgres $(PYTEST) -m django_db $(ARGS)

check: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	DJANGO_SETTINGS_MODULE=tests.settings $(BIN)/python -m django makemigrations --check --dry-run

messages: install  ## Collect and compile the translations. Needs GNU gettext.
	$(BIN)/django-admin makemessages --settings tests.settings --pythonpath . -l ja --no-location --no-wrap --no-obsolete -i tests -i build
	for po in */locale/ja/LC_MESSAGES/django.po; do msgfmt --check-format -o $${po%.po}.mo $$po; done

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("ConvDash needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -c constraints.txt -e .
	@touch $@

.venv/.installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -c constraints.txt -e ".[dev]"
	@touch $@ .venv/.installed
