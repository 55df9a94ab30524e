# Publishes this repository as a website, with its SCORM package beside it. docs/publishing.md has the steps.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    # A push publishes only where Pages is switched on, so that other forks get no failed runs.
    if: github.event_name == 'workflow_dispatch' || github.event.repository.has_pages
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - name: Install
        run: pip install --requirement requirements.txt .
      - name: Write the site and its zip
        env:
          LESSONS: ${{ vars.LESSONS }}
        run: |
          mkdir -p lessons
          regression-sandbox publish site --zip site/scorm.zip --own-lessons lessons --lessons "$LESSONS"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
