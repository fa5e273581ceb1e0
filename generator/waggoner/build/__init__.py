"""The jobs behind the commands: build, check, serve, diff and init."""
