PREFIX ?= /usr/local
# The profile of cargo that `install` builds.
CARGO_PROFILE ?= release
# The glue that libferrule carries beside the C ABI.
LIBFERRULE_FEATURES ?= swift

C_BUILD := $(CURDIR)/target/c
# Installations of each profile, which the tests, the demo and the benchmarks of every language use.
DEBUG_PREFIX := $(C_BUILD)/debug
RELEASE_PREFIX := $(C_BUILD)/release
CBINDGEN := target/tools/bin/cbindgen
C_FLAGS := -std=c99 -pedantic -Wall -Wextra -Wconversion -Wshadow -Werror

# The flags for building against the installation in $(1).
link_ferrule = -I$(1)/include -L$(1)/lib -Wl,-rpath,$(1)/lib -lferrule
build_libferrule = cargo build --locked --target-dir target $(1) -p libferrule -p ferrule-opt -p ferrule-dialect \
	--features "$(LIBFERRULE_FEATURES:%=libferrule/%)"

.PHONY: install stage-debug stage-release generate-c lint-c test-c demo-c bench-c

# Some shells leave the tilde in `PREFIX=~/.local`.
install:
	$(call build_libferrule,--profile $(CARGO_PROFILE))
	bindings-c/packaging/install target/$(CARGO_PROFILE:dev=debug) "$(DESTDIR)$(PREFIX:~/%=$(HOME)/%)"

stage-debug: build-packages
	$(MAKE) --no-print-directory install CARGO_PROFILE=dev DESTDIR= PREFIX=$(DEBUG_PREFIX)

stage-release: build-packages
	$(MAKE) --no-print-directory install CARGO_PROFILE=release DESTDIR= PREFIX=$(RELEASE_PREFIX)

$(CBINDGEN): | build-packages
	cargo install --quiet --locked --debug --root target/tools --version 0.29.4 cbindgen

generate-c: $(CBINDGEN)
	python3 bindings-c/generate.py

lint-c: $(CBINDGEN) $(VENV_READY)
	python3 bindings-c/generate.py --check
	$(VENV)/bin/mypy --strict bindings-c/*.py

test-c: system-packages stage-debug
	CC="$(CC)" CXX="$(CXX)" C_FLAGS="$(C_FLAGS)" bindings-c/tests/run $(DEBUG_PREFIX) $(if $(LIBFERRULE_FEATURES),--with-glue)
	bindings-c/tests/installation "$(LIBFERRULE_FEATURES)"

$(C_BUILD)/census: examples/census/census.c stage-release
	$(CC) $(C_FLAGS) -O2 -o $@ $< $(call link_ferrule,$(RELEASE_PREFIX))

demo-c: $(C_BUILD)/census
	$< examples/census/every-type.mlir

MLIR_PREFIX ?= /usr/lib/llvm-22

# Upstream's C API comes only as static libraries, so Ferrule's is linked in the same way.
bench-c: system-packages stage-release
	$(CC) $(C_FLAGS) -O2 -isystem $(MLIR_PREFIX)/include -o $(C_BUILD)/bench benches/c/*.c \
		-I$(RELEASE_PREFIX)/include $(RELEASE_PREFIX)/lib/libferrule.a -L$(MLIR_PREFIX)/lib -Wl,-rpath,$(MLIR_PREFIX)/lib \
		-lMLIRCAPIArith -lMLIRCAPIFunc -lMLIRCAPIIR -lMLIR -lLLVM-22 -lstdc++ -lm
	$(C_BUILD)/bench

.PHONY: lint-cpp test-cpp demo-cpp bench-cpp

test-cpp: system-packages stage-debug
	CC="$(CC)" CXX="$(CXX)" bindings-c/tests/cpp/run $(DEBUG_PREFIX)
	cargo test --locked -p cpp-pass

# The tests compile with warnings as errors, and the C++ API makes the calls that C's demo and benchmark make.
lint-cpp demo-cpp bench-cpp:
