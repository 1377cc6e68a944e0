# A declaration spans files, and may embed text from any, so whole packages are checked on every commit.
- id: rtavet
  name: rtavet
  description: Check rta plugins.
  entry: rtavet
  language: golang
  pass_filenames: false
  always_run: true

- id: rtavet-fix
  name: rtavet -fix
  description: Check rta plugins, and apply the fixes that are certain.
  entry: rtavet -fix
  language: golang
  pass_filenames: false
  always_run: true
