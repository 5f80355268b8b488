transgalactica-guide-facet-sort = Component
transgalactica-guide-facet-type = Planet or mission type
transgalactica-guide-facet-colour = Planet colour
transgalactica-guide-facet-level = Level
transgalactica-guide-facet-source = Origin
transgalactica-guide-sort-action = Actions
transgalactica-guide-sort-planet = Planets
transgalactica-guide-sort-technology = Technologies
transgalactica-guide-sort-mission = Missions
transgalactica-guide-sort-ability = Abilities
transgalactica-guide-sort-goal = Goals
transgalactica-guide-sort-decree = Decrees
transgalactica-guide-sort-office = Senate offices
transgalactica-guide-sort-wealth = Wealth cards
transgalactica-guide-sort-token = Bonus tokens
transgalactica-guide-sort-mining = Mining tokens
transgalactica-guide-sort-fleet = Fleet tokens
transgalactica-guide-sort-pirate = Pirates
transgalactica-guide-sort-track = Tracks
transgalactica-guide-sort-board = Boards
transgalactica-guide-type-centre = Central planet
transgalactica-guide-type-action = Action planet
transgalactica-guide-type-mining = Mining planet
transgalactica-guide-type-wild = Wild planet
transgalactica-guide-type-special = Special planet
transgalactica-guide-type-commercial = Commercial mission
transgalactica-guide-type-war = War mission
transgalactica-guide-type-cultural = Cultural mission
transgalactica-guide-colour-green = Green
transgalactica-guide-colour-yellow = Yellow
transgalactica-guide-colour-purple = Purple
transgalactica-guide-colour-gray = Gray
transgalactica-guide-source =
    { $how ->
        [no] From the box
        [partly] Partly a stand-in
       *[wholly] Stand-in
    }
