transgalactica-pad-track = Tor PZ
transgalactica-pad-track-hint = Po rozliczeniu wojskowości w ostatniej rundzie
transgalactica-pad-resources-hint = Surowce, energia i obcy razem
transgalactica-pad-goal = Tajne cele
transgalactica-pad-technology = Technologie punktujące na końcu
transgalactica-pad-ability = Zdolność
transgalactica-pad-best-goal = Cel: { $goal }
transgalactica-pad-count-level = Poziom { transgalactica-of-track }
transgalactica-pad-count-outposts = Placówki{ $planets ->
        [no] {""}
       *[yes] {" "}na { transgalactica-some-planets }
    }
transgalactica-pad-count-distinct_colours = Różne kolory twoich planet
transgalactica-pad-count-same_colour = Planety w twoim najczęstszym kolorze
transgalactica-pad-count-pirates = Żetony piratów
transgalactica-pad-count-technologies = Wszystkie twoje technologie
transgalactica-pad-count-missions = Wykonane misje{ $type ->
        [none] {""}
        [commercial] {" "}komercyjne
        [war] {" "}wojenne
       *[cultural] {" "}kulturalne
    }
transgalactica-pad-count-distinct_mission_types = Rodzaje wykonanych misji
transgalactica-pad-count-markers_on_own_technologies = Znaczniki wszystkich graczy na twoich technologiach
