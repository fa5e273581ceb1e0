"""What pages show of world.yaml: its chart and its table."""
