# Your house rules. Every page, form and handout follows this file.
# To try a line, delete the # and the one space after it. Indent with spaces, not tabs.
# The site's "Names for house rules" pages list everything that you can change.
format: 1

change:
  # trade.crew.sailor.wage: 3 gp / month
  # trade.freight_rate: 50 gp / ton
  # maritime.ships.cog.price:
  #   value: 16,000 sp
  #   why: The yards are busy with the war.

add:
  # maritime.ships.junk:
  #   name: Junk
  #   hit_dice: 7
  #   minimum_crew: 30
  #   speed_die: d8
  #   price: 32,000 sp

remove:
  # - maritime.ships.raft

# The switches are on each rule set's "Rulings" page.
rule:
  # trade.distance_blocks: pro_rata

# Rules in words. Each goes under the page, or the page and heading, where it belongs.
say:
  # trade/sailing: A priest aboard lets the navigator reroll one check a voyage.
  # trade/crew#press-gangs:
  #   title: No press gangs
  #   text: The Duke hangs anyone who tries it.
