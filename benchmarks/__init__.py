"""Run them with `python -m benchmarks`. They need ../shared, and use only loopback."""
