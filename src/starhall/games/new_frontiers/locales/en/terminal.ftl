new_frontiers-unknown-tile =
    There is no tile or goal { $tile }.{ $likely ->
        [none] {""}
       *[other] {" "}Did you mean { $likely }?
    }

new_frontiers-text-supply =
    VP pool { $pool }, colonist pool { $colonists }, credits on Produce { $credits }{ $last ->
        [yes] . This is the last round.
       *[no] {""}
    }
new_frontiers-text-player = { $score } VP ({ $chips } in chips), credits { $credits }, colonists { $colonists }, military { $military }, colonies { $colonies }/8, spaces { $spaces }/11
new_frontiers-text-stand-ins = A tile with * is a stand-in, wholly or partly. Its help says more.
new_frontiers-text-track = Priority
new_frontiers-text-market = Market
new_frontiers-text-goals = Goals
new_frontiers-text-hidden-goal =
    { $goal ->
        [none] a goal
       *[other] { $goal }
    } (face down, with { $name })
new_frontiers-text-colonies = Colonies
new_frontiers-text-developments = Developments
new_frontiers-text-explored = Explored
new_frontiers-text-chips = Chips
new_frontiers-text-total = Total
new_frontiers-text-tiebreak = Credits and goods
new_frontiers-text-pass =
    { $kind ->
        [reveal] Keep it hidden
       *[other] Pass
    }
new_frontiers-text-reveal = Reveal it
new_frontiers-text-colonists = Take 2 colonists
new_frontiers-text-pay = pay { $credits }
new_frontiers-text-conquer = conquer
new_frontiers-text-replace = free, giving up { $old }
new_frontiers-text-upgrade = in place of { $old }, besides your action
new_frontiers-text-bonus = the selector’s bonus

new_frontiers-chart-by-home_colony = By home colony
