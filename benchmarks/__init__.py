"""Waggoner beside the tools that a GM would use instead. docs/performance.md has the figures."""
