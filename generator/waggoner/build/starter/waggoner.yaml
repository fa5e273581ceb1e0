# yaml-language-server: $schema=schemas/waggoner.json
format: 1

# title: The Saltmarsh Run
# paper: [a4, letter]
# rulesets: [trade, maritime, logistics]
