# A declaration spans files, and may embed text from any, so whole packages are checked on every commit.
- id: rtavet
  name: rtavet
  description: Check rta plugins.
  entry: .ci/rtavet-hook
  language: script
  pass_filenames: false
  always_run: true

- id: rtavet-fix
  name: rtavet -fix
  description: Check rta plugins, and apply the fixes that are certain.
  entry: .ci/rtavet-hook -fix
  language: script
  pass_filenames: false
  always_run: true
