# Other systems, and the packages that users install. None of this is part of `make test`.

.PHONY: cross cross-check cross-test lint-workflows guided-opt wheel test-packages

CROSS := $(CURDIR)/target/cross
CROSS_TOOLS := $(CROSS)/tools
ARM64_ROOT := $(CROSS)/arm64
PACKAGING_READY := $(VENV)/.packaging
ZIG := $(PYTHON) -m ziglang
ARM64 := aarch64-unknown-linux-gnu
CHECKED_TARGETS := aarch64-apple-darwin x86_64-pc-windows-msvc

# A standard library fits only the compiler that built it, so both come from conda-forge.
$(CROSS_TOOLS)/.ready:
	micromamba create --quiet --yes --prefix $(@D) --override-channels --channel conda-forge \
		actionlint rust=1.94.0 $(addprefix rust-std-,$(ARM64) $(CHECKED_TARGETS))
	touch $@

$(ARM64_ROOT)/.ready:
	scripts/arm64-root $(@D) libllvm22
	touch $@

$(PACKAGING_READY): scripts/requirements-packaging.txt $(VENV_READY)
	$(PYTHON) -m pip install --quiet --disable-pip-version-check -r $<
	touch $@

CROSS_CARGO := RUSTC=$(CROSS_TOOLS)/bin/rustc RUSTDOC=$(CROSS_TOOLS)/bin/rustdoc CARGO_TARGET_DIR=$(CROSS)/build \
	CARGO_INCREMENTAL=0 CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc $(CROSS_TOOLS)/bin/cargo

cross: lint-workflows cross-check cross-test

lint-workflows: $(CROSS_TOOLS)/.ready
	$(CROSS_TOOLS)/bin/actionlint

# Build scripts compile a little C, C++ and assembly, for which zig has both systems' headers. Nothing is linked.
cross-check: $(CROSS_TOOLS)/.ready $(PACKAGING_READY)
	CRATE_CC_NO_DEFAULTS=1 PYO3_PYTHON=$(PYTHON) PYO3_CROSS_PYTHON_VERSION=3.12 RUSTFLAGS=-Dwarnings \
		CC_aarch64_apple_darwin="$(ZIG) cc -target aarch64-macos" \
		CXX_aarch64_apple_darwin="$(ZIG) c++ -target aarch64-macos" AR_aarch64_apple_darwin="$(ZIG) ar" \
		CC_x86_64_pc_windows_msvc="$(ZIG) cc -target x86_64-windows" \
		CXX_x86_64_pc_windows_msvc="$(ZIG) c++ -target x86_64-windows" AR_x86_64_pc_windows_msvc="$(ZIG) lib" \
		$(CROSS_CARGO) check --locked --keep-going --workspace $(CHECKED_TARGETS:%=--target %)

QEMU := qemu-aarch64 -L $(ARM64_ROOT)
ARM64_CARGO := CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
	CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="$(QEMU)" $(CROSS_CARGO)

# The tests of the two commands are left out: an emulated program cannot start another.
cross-test: system-packages $(CROSS_TOOLS)/.ready $(ARM64_ROOT)/.ready
	@scripts/system-packages cross
	$(ARM64_CARGO) build --locked --target $(ARM64) -p libferrule
	CC=aarch64-linux-gnu-gcc C_FLAGS="$(C_FLAGS)" tests/platforms/emulated-c $(CROSS)/build/$(ARM64)/debug/libferrule.so $(QEMU)
	$(ARM64_CARGO) test --locked --target $(ARM64) --tests --no-fail-fast \
		-p ferrule-ir -p ferrule-host -p ferrule-dialects -p ferrule-engine

WHEELS := $(CURDIR)/target/wheels
GUIDED_BUILD = PATH="$(VENV)/bin:$(MLIR_PREFIX)/bin:$$PATH" $(PYTHON) scripts/training/build.py

guided-opt: system-packages $(VENV_READY)
	$(GUIDED_BUILD) ferrule-opt

# zig links against the symbols of glibc 2.17, whichever this system has.
wheel: system-packages $(PACKAGING_READY)
	rm -rf $(WHEELS)
	$(GUIDED_BUILD) wheel --zig --compatibility manylinux2014 --out $(WHEELS)
	$(VENV)/bin/auditwheel show $(WHEELS)/*.whl
	$(PYTHON) tests/platforms/packages.py wheel $(WHEELS)

test-packages: wheel stage-release
	$(PYTHON) tests/platforms/packages.py pip $(CURDIR)
	$(PYTHON) tests/platforms/packages.py cargo $(CURDIR)
	$(PYTHON) tests/platforms/packages.py cmake $(RELEASE_PREFIX)
	$(PYTHON) tests/platforms/packages.py swift $(RELEASE_PREFIX)
