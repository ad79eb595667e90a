# Publishes dist/ to GitHub Pages. In the repository's settings, set Pages' source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: ~/.cache/lootwright
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/setup.sh', 'Cargo.lock') }}
          restore-keys: tools-${{ runner.os }}-
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/build
        env:
          LOOTWRIGHT_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
