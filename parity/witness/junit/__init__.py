"""Reads JUnit XML reports. The format has no standard, so runners differ: tests/witness/runners has real reports."""
