"""Edit in place: what `serve` needs to turn a tap on a figure into a line of house.yaml."""
