"""The rules. Pure: files, results, outcomes and a date in; a matrix and findings out."""
