name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    # A push should not fail in a copy of the repository that has no site.
    if: github.event_name == 'workflow_dispatch' || github.event.repository.has_pages
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - name: Install, with PyTorch for the outputs of lesson 09
        run: python -m pip install --no-cache-dir ".[torch]"
      - name: Export the site, and zip it
        working-directory: ${{ runner.temp }}
        run: |
          workbook export site --python --out watermelon-workbook-site --lang en zh ko \
            --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          python -m zipfile --create watermelon-workbook-site.zip watermelon-workbook-site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/watermelon-workbook-site
      - uses: actions/upload-artifact@v7
        with:
          name: zip
          path: ${{ runner.temp }}/watermelon-workbook-site.zip
          retention-days: 1

  # Jobs of their own, so that no installed package runs with the right to publish.
  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  # For places where Pages cannot be reached. A release's files need no account.
  zip:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: zip
      - name: Put it in the release called "site"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view site >/dev/null 2>&1 || gh release create site --latest=false --title "The site, as one zip" \
            --notes "Unpack it and open index.html. · 解压后打开 index.html。 · 압축을 풀고 index.html 파일을 여세요."
          gh release upload site watermelon-workbook-site.zip --clobber
