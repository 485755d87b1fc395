# For a tag such as v3.0.0: builds the packages and the card image, attaches them to a release, and publishes the screen.
# The repository's settings need Pages to deploy from GitHub Actions, with tags allowed in the github-pages environment,
# and the variable BASE_IMAGE_URL: the address of Raspberry Pi OS Lite (64-bit) as .img.xz, from Raspberry Pi's download page.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          # The version on the Pi, for which onoff's addon is compiled.
          node-version: 20
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm ci
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/screen
      - name: Fetch the base, and check it against the checksum beside it
        env:
          BASE: ${{ vars.BASE_IMAGE_URL }}
        run: |
          curl --fail --location --output "$RUNNER_TEMP/base.img.xz" "${BASE:?Set the repository variable BASE_IMAGE_URL}"
          sum=$(curl --fail --location "$BASE.sha256" | cut -d' ' -f1)
          echo "$sum  $RUNNER_TEMP/base.img.xz" | sha256sum --check
      - name: Build the packages and the image
        run: |
          sudo env "PATH=$PATH" npm run deb
          sudo env "PATH=$PATH" npm run image -- --base "$RUNNER_TEMP/base.img.xz"
      - name: Make the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          (cd dist && sha256sum -- *.deb *.img.xz) > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file CHANGELOG.md dist/*.deb dist/*.img.xz SHA256SUMS

  site:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
