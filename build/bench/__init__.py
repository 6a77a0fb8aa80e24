"""The benchmarks of docs/performance.md, and their helpers."""
