# `golangci-lint custom` reads this, and builds ./bin/rta-golangci-lint.
version: v2.15.0
name: rta-golangci-lint
destination: ./bin
plugins:
  - module: github.com/rtakit/rta
    import: github.com/rtakit/rta/analyzers/golangci
    path: ../rta # a checkout, or share/rta/src of a release archive
