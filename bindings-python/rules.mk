.PHONY: python-debug python-release test-python test-free-threaded lint-python demo-python bench-python

# Both install the package into the environment in place, so edits to its Python files need no rebuild.
DEVELOP := VIRTUAL_ENV=$(VENV) $(VENV)/bin/maturin develop --locked --quiet

python-debug: $(VENV_READY)
	$(DEVELOP)

python-release: $(VENV_READY)
	$(DEVELOP) --release

test-python: python-debug stage-debug
	$(PYTHON) -m pytest -q
	$(VENV)/bin/stubtest ferrule --mypy-config-file pyproject.toml --allowlist bindings-python/stubtest-allowlist.txt

# Not part of `make test`, since it needs micromamba. It leaves out the tests that need JAX.
FREE_THREADED := $(CURDIR)/target/free-threaded

$(FREE_THREADED)/.ready:
	micromamba create --quiet --yes --prefix $(@D) --channel conda-forge python-freethreading pip
	$(@D)/bin/python -m pip install --quiet hypothesis ml_dtypes numpy pytest
	touch $@

test-free-threaded: $(FREE_THREADED)/.ready $(VENV_READY)
	env -u VIRTUAL_ENV CONDA_PREFIX=$(FREE_THREADED) $(VENV)/bin/maturin develop --locked --quiet
	$(FREE_THREADED)/bin/python -m pytest -q bindings-python/tests tests/test_readme.py --ignore-glob '*/test_upstream*'

# The stubs of the dialects come from the build.
lint-python: python-debug
	$(VENV)/bin/mypy

demo-python: python-release
	$(PYTHON) examples/census/census.py examples/census/every-type.mlir
	$(PYTHON) examples/dsl/arrays.py

bench-python: python-release
	mkdir -p $(BENCH)
	$(PYTHON) benches/bench_python.py --json | tee $(BENCH)/python.json
	$(PYTHON) benches/bench_import.py
