#include "word.cuh"
int b() { return low(Word()); }
