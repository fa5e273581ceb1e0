"""Runs the rules: answers with their working, odds, grids, and the audit."""
