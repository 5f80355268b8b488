editor-transgalactica-pack-needed = “{ $kind }” needs this.
editor-transgalactica-pack-goal-items = What a goal scores can be counted only by a power’s scoring at the end.
editor-transgalactica-pack-special = No special planet in play has the id { $planet }.
editor-transgalactica-pack-centre = Exactly one place must hold the central planet. Now: { $count }.
editor-transgalactica-pack-does-nothing = This piece is played and does nothing, unless it is out of play.
editor-transgalactica-pack-too-few = At least { $least } must be in play{ $what ->
        [centre] {" "}of the central type
        [base] {" "}as base planets
        [random] {" "}for the random places
        [starting] {" "}as starting tokens
       *[other] {""}
    }, and there are { $count }.
