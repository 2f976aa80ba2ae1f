name: Release

on:
  release:
    types: [released]

permissions:
  contents: read

concurrency: release

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  major-tag:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - name: Move the major tag, such as v1, to this release
        env:
          TAG: ${{ github.event.release.tag_name }}
        run: |
          version="v$(jq -r .version package.json)"
          if [[ $TAG != "$version" ]]; then
            echo "::error::The release is tagged $TAG, but package.json says $version."
            exit 1
          fi
          git push --force origin "HEAD:refs/tags/${TAG%%.*}"
