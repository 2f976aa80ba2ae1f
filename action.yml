name: PR Test Guard
description: Tells a reviewer when a pull request looks tested and is not.
branding:
  icon: shield
  color: green

inputs:
  command:
    description: What to do. One of check, affected, merge, publish, run and verify.
    default: check
  working-directory:
    description: The folder in which relative paths start and commands run. Relative to the workspace.
  base:
    description: The branch, tag or commit to compare with. By default the event tells.
  head:
    description: The commit to check. By default the event tells.
  config:
    description: The configuration file. By default .pr-test-guard.yml, .yaml, .json or .toml at the repository's root.
  config-from:
    description: Whose configuration judges the change, base or head. With base, a pull request cannot relax its own policy.
    default: base
  fail-on:
    description: Rules whose findings fail the step, separated by commas or one a line, or all. Added to policy.fail_on.
  min-confidence:
    description: A finding below this grade (proven, likely or possible) is never an error. In place of policy.min_confidence.
  allow-override:
    description: Whether the override label counts in this run. Switch it off for a push that the label was not given for.
    default: 'true'
  coverage:
    description: Coverage reports. One path or glob a line.
  coverage-contexts:
    description: Coverage reports with a context for each test. One path or glob a line.
  test-results:
    description: JUnit XML reports. One path or glob a line.
  deep:
    description: Run the tests against altered copies of the change. Needs test-command.
    default: 'false'
  test-command:
    description: The shell command that runs the tests, for deep mode and for affected.
  max-probes:
    description: The most probes in each family of deep mode. By default up to 200, within a time budget.
  jobs:
    description: Probes that run side by side. 1 by default.
  time-budget:
    description: Seconds after which deep mode stops and lists what it did not run. For run, the time limit.
  shard:
    description: I/N runs one share of the probes. The merge command joins the reports.
  run:
    description: For affected, run the selected tests with test-command.
    default: 'false'
  reports:
    description: For merge, the JSON reports of the shards, one path or glob a line. For publish, the one report to post.
  contract:
    description: The test contract, for check, run and verify.
  environment:
    description: For run, the contract's environment to run.
  evidence-output:
    description: For run, the file to write the evidence to.
  evidence:
    description: For check and verify, the evidence files that run wrote. One path or glob a line.
  assist:
    description: Jobs for a model, among claims, review, triage and tests. Without it, nothing is sent to any model.
  model:
    description: For assist, openai/NAME (any compatible server) or anthropic/NAME.
  model-url:
    description: The address of the model's server, such as http://127.0.0.1:8080/v1. By default the provider's own.
  model-key:
    description: The model's key, from a secret. By default OPENAI_API_KEY or ANTHROPIC_API_KEY.
  model-prices:
    description: The prices of a million tokens sent and received, such as 3/15. With them, the report gives the cost.
  assist-max-tokens:
    description: The most tokens for this run. 200000 by default.
  assist-max-cost:
    description: The most that this run may cost. Needs prices.
  assist-daily-tokens:
    description: The most tokens for a day. Needs assist-ledger.
  assist-daily-cost:
    description: The most that a day may cost. Needs prices and assist-ledger.
  assist-ledger:
    description: The file that counts a day's spending. Cache it between runs.
  assist-repositories:
    description: The repositories that may be sent to the model, as owner/name or owner/*. One a line. By default any.
  json-output:
    description: Where to write the JSON report.
    default: pr-test-guard-report.json
  sarif-output:
    description: Where to write a SARIF report as well.
  upload-artifact:
    description: Upload the file that report-path names as an artifact. Does not work on GitHub Enterprise Server.
    default: 'false'
  artifact-name:
    description: The artifact's name. Each job of a matrix needs its own.
    default: pr-test-guard-report
  comment:
    description: Keep one comment with the verdict on the pull request. Needs write access to pull requests.
    default: 'false'
  labels:
    description: Keep the ptg labels of the pull request up to date. Needs write access to pull requests and issues.
    default: 'false'
  github-token:
    description: Fetches missing commits where the checkout kept no credentials, and serves comment, labels and triage.
    default: ${{ github.token }}
  python-version:
    description: Accepted for older workflows and not used. The Action needs no Python.

outputs:
  status:
    description: clean, advisory, failed or operational-error.
  findings-count:
    description: The number of findings.
  warning-count:
    description: The number of findings that are warnings.
  error-count:
    description: The number of findings that are errors.
  proven-count:
    description: The number of findings that a run or a report showed.
  likely-count:
    description: The number of findings that were read from the source, and that nothing in the change explains.
  report-path:
    description: The JSON report, relative to the workspace where it is inside it.

runs:
  using: node24
  main: dist/index.js
