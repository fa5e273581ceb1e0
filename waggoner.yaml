format: 1

# title: The Saltmarsh Run
# subtitle: A campaign in the Sunder Isles
# logo: art/gull.svg
# color: "#1d4e79"
# paper: [a4, letter]
# rulesets: [trade, maritime, logistics]

# A new line breaks the line in your own pages, as in Obsidian.
# line_breaks: keep

# Folders of content/ that only the GM's edition has, and those that are not read at all.
# secret: [gm/**]
# ignore: [Templates]
