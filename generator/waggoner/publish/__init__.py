"""Turns rules and Markdown into pages, handouts, scripts and exports."""
