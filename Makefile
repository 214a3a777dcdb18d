# Shorthands for the CMake builds under build/. Pass options to CMake in CMAKE_FLAGS.
PREFIX ?= /usr/local
SHARED ?= ../shared
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
# Debian's own Python is the one that sees the packages that setup.sh installs.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
PYTEST = SUDOKU_BUILD=build/dev SUDOKU_SHARED=$(SHARED) $(PYTHON) -m pytest -q
MAKEFLAGS += --no-print-directory

# $(call build,FOLDER,OPTIONS)
define build
@cmake -S . -B build/$(1) -DCMAKE_RULE_MESSAGES=OFF $(2) $(CMAKE_FLAGS)
@cmake --build build/$(1) --parallel $(JOBS)
endef

.PHONY: all dev test conformance lint bench web serve install package clean

all:
	$(call build,release)
	@for program in sudoku sudoku-print; do \
	    if [ -e build/release/bin/$$program ]; then cp -f build/release/bin/$$program .; fi; \
	done

dev:
	$(call build,dev,-DSUDOKU_TESTS=ON -DSUDOKU_BENCH=ON)

test: dev
	cd build/dev && ctest --output-on-failure --parallel $(JOBS)
	$(PYTEST) tests/cli

conformance: dev
	$(PYTEST) tests/conformance

lint: dev
	.ci/run lint tidy

# For example: make bench BENCH="solve --peer 'tdoku=...'"
bench:
	$(call build,bench,-DSUDOKU_BENCH=ON)
	$(PYTHON) bench/run.py --shared $(SHARED) $(BENCH)

web/node_modules: web/package-lock.json
	cd web && npm ci --no-audit --no-fund
	@touch $@

web: web/node_modules
	cd web && CMAKE_BUILD_PARALLEL_LEVEL=$(JOBS) npm run build -- $(CMAKE_FLAGS)

serve: web
	cd web && npm run serve

install: all
	cmake --install build/release --prefix "$(PREFIX)"

package: all
	cd build/release && cpack -G DEB -B ../package

clean:
	rm -rf build sudoku sudoku-print
