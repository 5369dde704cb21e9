# Both hooks run the cuport that is on PATH, once: it uses every core itself, and
# two fixers must not write one header.
- id: cuport-check
  name: cuport check
  description: Report CUDA code that suits only one toolchain
  entry: cuport check
  language: system
  files: \.(cu|cuh|cu\.cc|cu\.h)$
  require_serial: true

- id: cuport-fix
  name: cuport fix
  description: Repair CUDA code that suits only one toolchain
  entry: cuport fix
  language: system
  files: \.(cu|cuh|cu\.cc|cu\.h)$
  require_serial: true
