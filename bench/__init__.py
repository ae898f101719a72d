"""Benchmarks of speed, size and strength. Run each as `python3 -m bench.NAME`."""
