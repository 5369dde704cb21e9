#include "word.cuh"
int a() { return low(Word()); }
