# Each target installs the Debian packages it needs. See docs/installing.md.

PREFIX ?= $(HOME)/.local
BENCH ?= .
# Fyne's widgets compile without C everywhere but on macOS.
TEST_CGO := $(if $(filter Darwin,$(shell uname -s)),1,0)
export PATH := $(PATH):/usr/local/go/bin

.PHONY: run build test test-servers test-race test-window test-wine screenshots lint bench install uninstall package-windows package-macos clean

run:
	@scripts/need.sh build run
	@$(MAKE) --no-print-directory build
	build/wallchart

build:
	@scripts/need.sh build
	@test -e build/wallchart || echo "The first build takes about five minutes, and later ones seconds."
	CGO_ENABLED=1 go build -o build/wallchart .

test:
	@scripts/need.sh test
	CGO_ENABLED=$(TEST_CGO) go test -tags ci ./...

test-servers:
	@scripts/need.sh servers
	CGO_ENABLED=$(TEST_CGO) go test -tags ci,servers -run '^TestServer' ./ui/internal/publish

test-race:
	@scripts/need.sh test race
	scripts/race.sh

test-wine: package-windows
	@scripts/need.sh test window wine
	scripts/wine-test.sh

test-window: build
	@scripts/need.sh window
	scripts/window-test.sh build/wallchart

screenshots: build
	@scripts/need.sh test window
	scripts/screenshots.sh build/wallchart

lint:
	@scripts/need.sh
	CGO_ENABLED=$(TEST_CGO) scripts/lint.sh

bench:
	@scripts/need.sh test
	CGO_ENABLED=$(TEST_CGO) go test -tags ci -p 1 -run '^$$' -bench '$(BENCH)' -benchmem ./...

install: build
	@scripts/need.sh run
	DESTDIR="$(DESTDIR)" scripts/install.sh install "$(PREFIX)"

uninstall:
	DESTDIR="$(DESTDIR)" scripts/install.sh uninstall "$(PREFIX)"

package-windows:
	@scripts/need.sh windows
	scripts/package-windows.sh

package-macos:
	@scripts/need.sh
	scripts/package-macos.sh

clean:
	rm -rf build dist
