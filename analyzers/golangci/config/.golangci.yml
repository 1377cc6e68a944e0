# For rta-golangci-lint only: a stock golangci-lint refuses a config that names a linter it lacks.
version: "2"

linters:
  default: none
  enable:
    - rtavet
  settings:
    custom:
      rtavet:
        type: module
        description: Checks rta plugins.
        settings:
          notes: false
          disable: []
  exclusions:
    generated: disable # a generated declaration is refused at load like any other

# The defaults hide all but a few findings.
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
  uniq-by-line: false
