# uv lives in a folder of its own when the machine has none.
UV := $(or $(shell uv --version >/dev/null 2>&1 && command -v uv),$(CURDIR)/.tools/bin/uv)

.PHONY: run test interop lint lint-starfield clients lint-clients fuzz bench install

run: install
	@exec .venv/bin/starkeep serve $(ARGS)

test: install
	$(UV) run --locked pytest --numprocesses 2 --dist loadgroup $(ARGS)

# Installs other people's programs, and drives Starkeep with them. Needs Node.
interop: install
	$(UV) run --locked pytest -m interop $(ARGS)

lint: install
	$(UV) run --locked ruff check
	$(UV) run --locked ruff format --check
	$(UV) run --locked mypy
	$(UV) run --locked lint-imports

# Needs Node.
lint-starfield:
	frontend/starfield/browser/check

# Both need Node. The first rewrites the OpenAPI schema and the SDKs' generated code; the second fails if they are stale.
clients lint-clients: install clients/typescript/node_modules
	$(UV) run --locked python -m clients.generate $(if $(findstring lint,$@),--check)
	cd clients/typescript && npm run --silent check

clients/typescript/node_modules: clients/typescript/package-lock.json
	cd clients/typescript && npm ci --silent --ignore-scripts

fuzz: install
	FUZZ_EXAMPLES=$(or $(EXAMPLES),50) FUZZ_SEED=$(or $(SEED),1) $(UV) run --locked pytest -s tests/clients/test_fuzzing.py

bench: install
	$(UV) run --locked python -m benchmarks.recall $(DATA) $(ARGS)

install: | $(UV) .venv/pyvenv.cfg
	@$(UV) sync --locked --no-dev --inexact --compile-bytecode --quiet

# uv finds Python 3.13 or downloads it. Where that download is blocked, conda-forge has one too.
.venv/pyvenv.cfg: | $(UV)
	$(UV) venv --quiet || { \
	  $(UV) run --no-project --python "$$(command -v python3)" --with py-rattler \
	    python -P config/conda.py .tools/python "python 3.13.*" && \
	  $(UV) venv --quiet --python .tools/python/bin/python; }

$(CURDIR)/.tools/bin/uv:
	python3 -m venv .tools && .tools/bin/pip install --quiet uv || python3 -m pip install --quiet --upgrade --target .tools uv
