name: Weekly audit

on:
  schedule:
    - cron: '41 4 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-latest
    env:
      RFC_CORPUS: /tmp/rfcs
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npm run download-sample -- "$RFC_CORPUS"
      - run: npm run eval audit
      - run: npm run eval crosscheck
        if: ${{ !cancelled() }}
      - run: npm run eval snapshot
        if: ${{ !cancelled() }}
