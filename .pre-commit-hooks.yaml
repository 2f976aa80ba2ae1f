- id: ptg
  name: PR Test Guard
  description: Stops a commit whose change looks tested and is not.
  language: node
  entry: ptg check --staged
  args: [--fail-on, all, --min-confidence, likely]
  pass_filenames: false
  always_run: true
  stages: [pre-commit]
