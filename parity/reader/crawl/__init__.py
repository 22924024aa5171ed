"""Visits every page of a web site (`web`) or of a tree of files (`trees`)."""
