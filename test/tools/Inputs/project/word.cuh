#pragma once
struct Word { template <int N> int field(int mask); };
template <class W> int low(W word) { return word.field<4>(15); }
