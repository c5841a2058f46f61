"""What the tests and benchmarks share to run the real programs."""
