# make demo   the type census in Python, Swift and C, and an array DSL that runs in process
# make test   every test, linter and type check
# make bench  every benchmark, and the chart
# make cross  other systems; make wheel, guided-opt, test-packages: see docs/platforms.md
# make install PREFIX=…
#
# Each sets up what it needs. Each binding's rules.mk has test-X, lint-X, demo-X and bench-X.

SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c
.DEFAULT_GOAL := demo
.NOTPARALLEL:

VENV := $(CURDIR)/target/venv
VENV_READY := $(VENV)/.ready
PYTHON := $(VENV)/bin/python
BINDINGS := $(patsubst test-%:,%,$(shell grep -ohE '^test-(c|cpp|python|swift):' /dev/null $(wildcard bindings-*/rules.mk)))

.PHONY: demo test lint build-packages system-packages test-core lint-core generate-dialects lint-dialects

demo: build-packages $(BINDINGS:%=demo-%)

test: system-packages lint test-core $(BINDINGS:%=test-%) test-wheel test-coexistence

lint: lint-core lint-dialects $(BINDINGS:%=lint-%)

build-packages:
	@scripts/system-packages build

system-packages:
	@scripts/system-packages test

$(VENV_READY): scripts/requirements.txt | build-packages
	scripts/make-venv $(VENV)
	$(PYTHON) -m pip install --quiet --disable-pip-version-check -r $<
	touch $@

lint-core: $(VENV_READY)
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .

GENERATE_DIALECTS = scripts/generate-dialects.py $(DEBUG_PREFIX)/bin/ferrule-dialect

generate-dialects: stage-debug
	$(GENERATE_DIALECTS)

lint-dialects: stage-debug
	$(GENERATE_DIALECTS) --check

test-core: system-packages
	cargo test --locked -p ferrule-ir -p ferrule-host -p ferrule-dialects -p ferrule-engine -p ferrule-opt -p ferrule-dialect -p real-to-llvm

include $(wildcard bindings-*/rules.mk) benches/rules.mk tests/coexistence/rules.mk tests/platforms/rules.mk
