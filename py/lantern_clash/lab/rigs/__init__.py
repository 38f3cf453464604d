"""What the tests and the benchmarks run on: browsers, servers and stand-ins."""
