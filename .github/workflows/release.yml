# Tests, builds and signs on each system. A tag also drafts a release. See docs/releasing.md.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      # The real data is not in the repository, and with CI set its absence is a failure.
      CI: ''
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          # Installing from git clones this checkout.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm ci --ignore-scripts
      - name: Run every check
        if: runner.os == 'Linux'
        run: |
          mapfile -t packages < <(node -p 'require("./build/setup/system-packages.js").TEST_PACKAGES.join("\n")')
          sudo apt-get update
          sudo apt-get install --yes "${packages[@]}" xvfb libsecret-1-0 fonts-noto-core fonts-noto-cjk
          # Ubuntu otherwise denies Chromium's sandbox to a program with no AppArmor profile.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          npm test
      # Most other tests lean on Linux tools, such as Poppler and a second X display.
      - name: Test the packaged app and the npm package
        if: runner.os != 'Linux'
        run: npm test -- e2e tests/e2e/packaged.spec.ts tests/e2e/installed.spec.ts
      - name: Test installing from git
        env:
          WATCHFLOOR_TEST_INSTALL: git
        run: npm test -- e2e tests/e2e/installed.spec.ts

  build:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    environment: release
    env:
      WATCHFLOOR_UPDATE_URL: ${{ vars.WATCHFLOOR_UPDATE_URL }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci --ignore-scripts

      - name: Build for Linux, and the npm package
        if: runner.os == 'Linux'
        env:
          WATCHFLOOR_MAINTAINER: ${{ vars.WATCHFLOOR_MAINTAINER }}
          WATCHFLOOR_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
        run: |
          npm run package -- --release
          npm pack --pack-destination dist

      - name: Build and sign for Windows
        if: runner.os == 'Windows'
        env:
          WIN_CSC_LINK: ${{ secrets.WIN_CSC_LINK }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WIN_CSC_KEY_PASSWORD }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
          AZURE_SIGNING_ENDPOINT: ${{ vars.AZURE_SIGNING_ENDPOINT }}
          AZURE_SIGNING_ACCOUNT: ${{ vars.AZURE_SIGNING_ACCOUNT }}
          AZURE_SIGNING_PROFILE: ${{ vars.AZURE_SIGNING_PROFILE }}
          AZURE_SIGNING_PUBLISHER: ${{ vars.AZURE_SIGNING_PUBLISHER }}
        run: npm run package -- --release
      - name: Install silently for all users, and check the result
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $installer = (Get-Item dist/*.exe).FullName
          Start-Process $installer -ArgumentList '/S', '/allusers' -Wait
          $folder = "$env:ProgramFiles\Watchfloor"
          foreach ($file in $installer, "$folder\Watchfloor.exe") {
            if ((Get-AuthenticodeSignature $file).Status -ne 'Valid') { throw "$file is not signed" }
          }
          Get-Item HKLM:\Software\Classes\watchfloor\shell\open\command
          & "$folder\resources\cli\bin\watchfloor.cmd" --data "$env:RUNNER_TEMP\data" api /v0/profile

      - name: Build, sign and notarise for macOS
        if: runner.os == 'macOS'
        env:
          CSC_LINK: ${{ secrets.CSC_LINK }}
          CSC_KEY_PASSWORD: ${{ secrets.CSC_KEY_PASSWORD }}
          APPLE_API_KEY_TEXT: ${{ secrets.APPLE_API_KEY }}
          APPLE_API_KEY: ${{ runner.temp }}/notary.p8
          APPLE_API_KEY_ID: ${{ secrets.APPLE_API_KEY_ID }}
          APPLE_API_ISSUER: ${{ secrets.APPLE_API_ISSUER }}
        run: |
          trap 'rm -f "$APPLE_API_KEY"' EXIT
          printf '%s\n' "${APPLE_API_KEY_TEXT:?the APPLE_API_KEY secret is not set}" > "$APPLE_API_KEY"
          npm run package -- --release
      - name: Check that Gatekeeper accepts both apps
        if: runner.os == 'macOS'
        run: |
          for app in dist/mac*/Watchfloor.app; do
            codesign --verify --deep --strict "$app"
            spctl --assess --type execute "$app"
            xcrun stapler validate "$app"
          done

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/Watchfloor-*
            dist/watchfloor-*.tgz
            dist/latest*.yml

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          files=(*)
          sha256sum -- "${files[@]}" > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes "${files[@]}" SHA256SUMS
