name: cuport
description: Finds CUDA code that suits only one toolchain, and reports it on the pull request
branding:
  icon: cpu
  color: green

inputs:
  wheel:
    description: A wheel file of cuport, or a requirement for pip. If empty, the cuport on PATH runs.
    default: ""
  cuda:
    description: The release of NVIDIA's pip packages to install, or "none" to use the runner's toolkit
    default: "13.0"
  build-dir:
    description: The folder of compile_commands.json. If empty, cuport finds it or learns the build.
    default: ""
  targets:
    description: The toolchains to suit, such as nvcc13,clang22
    default: ""
  baseline:
    description: A file that `cuport check --write-baseline` wrote
    default: ""
  args:
    description: Paths and further options for `cuport check`, quoted as for a shell but not expanded
    default: ""
  working-directory:
    description: Where cuport runs, and where relative paths start
    default: "."
  upload-sarif:
    description: Whether to send the findings to code scanning, which takes the permission security-events
    default: "false"
  sarif-category:
    description: Tells this upload from cuport's others for the same commit
    default: cuport

outputs:
  status:
    description: The exit status, which is 0 if clean, 1 with findings and 2 if the job is incomplete
    value: ${{ steps.check.outputs.status }}
  sarif-file:
    description: The path of the SARIF log
    value: ${{ steps.check.outputs.sarif-file }}

runs:
  using: composite
  steps:
    - id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_WHEEL: ${{ inputs.wheel }}
        INPUT_CUDA: ${{ inputs.cuda }}
        INPUT_BUILD_DIR: ${{ inputs.build-dir }}
        INPUT_TARGETS: ${{ inputs.targets }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_ARGS: ${{ inputs.args }}
      run: python3 "$GITHUB_ACTION_PATH/tools/action/check.py"
    # An incomplete job's log would close the alerts of the files that it missed.
    - if: >-
        !cancelled() && inputs.upload-sarif == 'true' &&
        (steps.check.outputs.status == '0' || steps.check.outputs.status == '1')
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.check.outputs.sarif-file }}
        category: ${{ inputs.sarif-category }}
