# Both hooks run the cuport of the wheel that additional_dependencies names, or
# else the one on PATH. Nothing is compiled; see packaging/wheel/backend.py.
# They run it once: it uses every core itself, and two fixers must not write one header.
- id: cuport-check
  name: cuport check
  description: Report CUDA code that suits only one toolchain
  entry: cuport check
  language: python
  files: \.(cu|cuh|cu\.cc|cu\.h)$
  require_serial: true

- id: cuport-fix
  name: cuport fix
  description: Repair CUDA code that suits only one toolchain
  entry: cuport fix
  language: python
  files: \.(cu|cuh|cu\.cc|cu\.h)$
  require_serial: true
