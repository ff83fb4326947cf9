"""What the benchmarks share: phones, servers, games and the report."""
