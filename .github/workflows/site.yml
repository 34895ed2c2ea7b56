name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    # Debian, since it has all three browsers as ordinary packages.
    container:
      image: debian:12
      options: --shm-size=1g
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v7
      # The runner's own user owns the checkout, and Git distrusts that when it runs as root.
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v6
        with:
          path: |
            .tools/ccache
            .tools/tidy-cache
          key: results-${{ github.sha }}
          restore-keys: results-
      - run: .ci/run
      - run: ./run build
        env:
          CHANCE_RELAY: ${{ vars.CHANCE_RELAY }}
          CHANCE_SOURCE: ${{ vars.CHANCE_SOURCE || format('{0}/{1}', github.server_url, github.repository) }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
