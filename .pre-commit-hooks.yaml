- id: parity-check
  name: parity check
  description: Run the witnesses, and check that the capability matrix and its site are true.
  # pre-commit points VIRTUAL_ENV at the hook's own environment, which lacks the project's packages.
  entry: env -u VIRTUAL_ENV parity check
  language: python
  pass_filenames: false
  always_run: true
