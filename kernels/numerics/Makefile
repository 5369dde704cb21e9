# cuport verify --project --target nvcc13.0+gcc,clang22+cuda13.0 --run 'make -s run'
NVCC ?= nvcc
ARCH ?= sm_90

programs = default.out fast.out unfused.out flushed.out
fast.out: MATH = --use_fast_math -DFAST_MATH
unfused.out: MATH = --fmad=false
flushed.out: MATH = --ftz=true --prec-div=false --prec-sqrt=false

.DEFAULT_GOAL = all
.PHONY: all run
all: $(programs)

%.out: numerics.cu
	$(NVCC) -std=c++17 -arch=$(ARCH) $(MATH) $< -o $@

run: $(programs)
	set -e; for program in $^; do ./$$program > digests; sed "s/^/$$program: /" digests; done
