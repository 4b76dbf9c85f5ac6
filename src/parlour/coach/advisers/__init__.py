"""One `Adviser` for each family of games. Some load kernels, so each is imported by name."""
