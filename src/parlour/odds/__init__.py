"""Exact odds and fast trials, in kernels that Numba compiles."""
