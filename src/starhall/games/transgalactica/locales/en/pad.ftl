transgalactica-pad-track = VP track
transgalactica-pad-track-hint = After the last round’s military scoring
transgalactica-pad-resources-hint = Ore, energy and aliens together
transgalactica-pad-goal = Secret goals
transgalactica-pad-technology = Technologies that score at the end
transgalactica-pad-ability = Ability
transgalactica-pad-best-goal = Goal: { $goal }
transgalactica-pad-count-level = Level on the { $track } track
transgalactica-pad-count-outposts = Outposts{ $planets ->
        [no] {""}
       *[yes] {" "}on { transgalactica-some-planets }
    }
transgalactica-pad-count-distinct_colours = Different colours among your planets
transgalactica-pad-count-same_colour = Planets of your commonest colour
transgalactica-pad-count-pirates = Pirate tokens
transgalactica-pad-count-technologies = All your technologies
transgalactica-pad-count-missions = Completed { $type ->
        [none] missions
       *[other] { $type } missions
    }
transgalactica-pad-count-distinct_mission_types = Types of completed mission
transgalactica-pad-count-markers_on_own_technologies = Everyone’s markers on your technologies
