// Written by `./dev exhaustive --hardest FILE`: the inputs whose true results lie nearest to a tie.
// The function, the bits of the input and of MPFR's result, and the precision needed to round it.
{"asin", 0x3F083A1A, 0x3F0FA5B2},  // 53.6
{"asin", 0xBF083A1A, 0xBF0FA5B2},  // 53.6
{"acos", 0xBF006330, 0x40062738},  // 48.9
{"exp", 0xBF76FD92, 0x3EC319E2},  // 48.2
{"exp", 0x3F5BC24C, 0x4017016B},  // 48.0
