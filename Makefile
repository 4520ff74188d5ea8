PYTHON ?= python3
BIN := .venv/bin

.PHONY: run install test check messages

run: .venv/.installed  ## Serve the site. Flags go in ARGS: make run ARGS="--port 8080"
	@$(BIN)/convdash serve $(ARGS)

install: .venv/.installed-dev  ## Install the site and its development tools into .venv.

test: install
	$(BIN)/pytest $(ARGS)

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
