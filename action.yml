name: Check RFC citations
description: Checks the number, section and quotation of each RFC citation, and annotates those that are wrong or obsolete
inputs:
  paths:
    description: Files and folders to check, one a line
    default: .
  strict:
    description: '"true" to fail on the citation of an obsolete RFC'
    default: 'false'
  sarif-file:
    description: Also write the findings to this file, for code scanning
    default: ''
runs:
  using: composite
  steps:
    - name: Build rfcxml-mcp
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm ci --include=dev --ignore-scripts=false
    - uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/rfcxml-mcp
        key: rfcxml-mcp-${{ runner.os }}-${{ github.run_id }}
        restore-keys: rfcxml-mcp-${{ runner.os }}-
    - name: Check
      shell: bash
      # Inputs pass through the environment, so that none is read as a command.
      env:
        PATHS: ${{ inputs.paths }}
        STRICT: ${{ inputs.strict }}
        SARIF_FILE: ${{ inputs.sarif-file }}
        RFCXML_CACHE_DIR: ${{ runner.temp }}/rfcxml-mcp
      run: |
        command=(node "$GITHUB_ACTION_PATH/dist/rfcxml-mcp.js" check)
        case "$STRICT" in
          true | True | TRUE) command+=(--strict) ;;
          false | False | FALSE | '') ;;
          *) echo '::error::The input strict must be true or false.' && exit 2 ;;
        esac
        paths=(--)
        while read -r path; do
          if [ -n "$path" ]; then paths+=("$path"); fi
        done <<< "$PATHS"
        if [ -n "$SARIF_FILE" ]; then
          # The file appears last, or its own messages would be checked as citations.
          sarif=$("${command[@]}" --format sarif "${paths[@]}" 2> /dev/null) || true
        fi
        status=0
        "${command[@]}" --format github "${paths[@]}" || status=$?
        if [ -n "${sarif:-}" ]; then
          mkdir -p -- "$(dirname -- "$SARIF_FILE")"
          printf '%s\n' "$sarif" > "$SARIF_FILE"
        fi
        exit "$status"
