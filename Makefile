# Set these on the command line. BIN and DIST are absolute, since the go command runs in other directories.
BIN       = $(CURDIR)/bin
DIST      = $(CURDIR)/dist
PLATFORMS = linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
LINT      = $(BIN)/rta-golangci-lint
BENCH     = .
SEED      = 1
TESTFLAGS =

COMMIT   := $(shell git rev-parse HEAD 2>/dev/null)
VERSION  := $(shell git describe --tags --always $(COMMIT) 2>/dev/null)
PROGRAMS := rta rtavet rta-gopls rta-golangci-lint
MODULES  := . cmd/gopls cmd/golangci-lint integration

.PHONY: build install quick test lint tidy bench release $(PROGRAMS)

build: $(PROGRAMS)

rta rtavet:
	go build -o "$(BIN)/$@" ./cmd/$@

rta-gopls rta-golangci-lint:
	go build -C cmd/$(@:rta-%=%) -o "$(BIN)/$@" .

install:
	$(MAKE) build BIN="$(or $(shell go env GOBIN),$(shell go env GOPATH)/bin)"

# For every edit: the root module, less the tests that build much, download or wait. Collecting less garbage saves a fifth.
quick:
	GOGC=400 go test -short -count=1 -vet=off $(TESTFLAGS) ./...

# Many tests run programs that they build, which go test's cache does not see.
test:
	@status=0; for module in $(MODULES); do go test -C $$module -count=1 -timeout=30m $(TESTFLAGS) ./... || status=1; done; exit $$status

lint: $(if $(filter file,$(origin LINT)),rta-golangci-lint)
	@status=0; for module in $(MODULES); do (cd $$module && go mod tidy -diff && "$(LINT)" run ./...) || status=1; done; exit $$status

# The nested modules follow the root's requirements, so a change to one go.mod is a change to all.
tidy:
	@for module in $(MODULES) bench/testdata/store testdata/plugins/attic; do go mod tidy -C $$module || exit; done

# One package at a time, so that none disturbs another's timings.
bench:
	@mkdir -p "$(DIST)"
	go test -p=1 -run='^$$' -bench='$(BENCH)' -timeout=2h -benchtime=5s $$(go list ./... | grep -v '/bench$$') >"$(DIST)/bench.txt"
	go test -run='^$$' -bench='$(BENCH)' -timeout=2h -benchtime=9x ./bench -seed=$(SEED) >>"$(DIST)/bench.txt"
	go test -C integration -run='^$$' -bench='$(BENCH)' -timeout=2h -benchtime=21x . >>"$(DIST)/bench.txt"
	@go run ./bench/table <"$(DIST)/bench.txt"

release: $(addprefix release/,$(PLATFORMS))
	cd "$(DIST)" && shasum -a 256 rta_$(VERSION)_*.tar.gz >rta_$(VERSION)_checksums.txt

# An archive holds the source of HEAD, for `rta plugin new`, and programs built from that very source. The host does not run on Windows.
release/%: name  = rta_$(VERSION)_$(subst /,_,$*)
release/%: stage = $(DIST)/$(name)
release/%:
	rm -rf "$(stage)" && mkdir -p "$(stage)/bin" "$(stage)/share/rta/src"
	git archive -o "$(stage)/src.tar" $(COMMIT) && tar -xf "$(stage)/src.tar" -C "$(stage)/share/rta/src" && rm "$(stage)/src.tar"
	CGO_ENABLED=0 GOOS=$(*D) GOARCH=$(*F) GOWORK=off go build -C "$(stage)/share/rta/src" -trimpath -buildvcs=false -o "$(stage)/bin/" \
		-ldflags="-s -w -X github.com/rtakit/rta/analyzers/vetcmd.Version=$(VERSION) -X github.com/rtakit/rta/internal/host/cli.version=$(VERSION)" \
		./cmd/rtavet $(if $(filter windows,$(*D)),,./cmd/rta)
	tar -czf "$(stage).tar.gz" -C "$(DIST)" $(name) && rm -rf "$(stage)"
