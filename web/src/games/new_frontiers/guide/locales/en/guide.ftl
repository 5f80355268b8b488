new_frontiers-guide-facet-sort = Type
new_frontiers-guide-facet-cost = Cost or defense
new_frontiers-guide-facet-good = Kind of good
new_frontiers-guide-facet-power = Has a power in
new_frontiers-guide-facet-keyword = Keyword
new_frontiers-guide-facet-source = Origin
new_frontiers-guide-sort-world = World
new_frontiers-guide-sort-home = Home colony
new_frontiers-guide-sort-development = Development
new_frontiers-guide-sort-large = Large development
new_frontiers-guide-sort-military = Military world
new_frontiers-guide-sort-production = Production world
new_frontiers-guide-sort-windfall = Windfall world
new_frontiers-guide-sort-action = Action tile
new_frontiers-guide-sort-goal = Goal
new_frontiers-guide-source =
    { $how ->
        [no] From the box
        [partly] Partly a stand-in
       *[wholly] Stand-in
    }
