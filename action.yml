name: rtavet
description: Check rta plugins, and say what a pull request changes for agents. Needs Go on the runner.

inputs:
  working-directory:
    description: The directory of the plugin's module or workspace.
    default: .
  packages:
    description: The package patterns, separated by spaces.
    default: ./...
  tags:
    description: Build tags, separated by commas.
    default: ""
  strict:
    description: With true, notes fail too, and so do values that could not be compared.
    default: "false"
  sarif-file:
    description: A file to write the findings to as SARIF, relative to the working directory.
    default: ""
  diff-base:
    description: A git ref to compare with. The job fails if an agent's reach widens or a caller breaks.
    default: ""

runs:
  using: composite
  steps:
    - name: Build rtavet with the plugin's Go
      id: build
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: |
        root=$(go env GOROOT)
        GOWORK=off GOFLAGS=-buildvcs=false GOOS='' GOARCH='' "$root/bin/go" build -C "$GITHUB_ACTION_PATH" -o "$RUNNER_TEMP/rtavet/" ./cmd/rtavet
        echo "$RUNNER_TEMP/rtavet" >>"$GITHUB_PATH"

    - name: Check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PACKAGES: ${{ inputs.packages }}
        TAGS: ${{ inputs.tags }}
        STRICT: ${{ inputs.strict }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        read -rd '' -a packages <<<"$PACKAGES" || true
        if [ -n "$SARIF_FILE" ]; then
          rtavet -format sarif -tags "$TAGS" "${packages[@]}" >"$SARIF_FILE" || [ $? -eq 1 ]
        fi
        rtavet -format github -tags "$TAGS" -strict="$STRICT" "${packages[@]}"

    - name: Compare with the base
      if: ${{ !cancelled() && steps.build.outcome == 'success' && inputs.diff-base != '' }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PACKAGES: ${{ inputs.packages }}
        TAGS: ${{ inputs.tags }}
        STRICT: ${{ inputs.strict }}
        BASE: ${{ inputs.diff-base }}
      run: |
        read -rd '' -a packages <<<"$PACKAGES" || true
        rtavet diff -format markdown -tags "$TAGS" -strict="$STRICT" "$BASE" "${packages[@]}" >>"$GITHUB_STEP_SUMMARY"
