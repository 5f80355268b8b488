rftg-setup-advanced = The advanced game is for 2 players, not { $players }.

rftg-refusal-not-in-hand = { $card } is not in your hand.
rftg-refusal-wrong-phase = { $type ->
        [world] { $card } is a world, and worlds are placed in Settle.
       *[development] { $card } is a development, and developments are placed in Develop.
    }
rftg-refusal-duplicate = { $card } is already in your tableau.
rftg-refusal-cost = { $card } costs { $price ->
        [one] { $price } card
       *[other] { $price } cards
    }, and you can pay { $spare }.
rftg-refusal-military = { $card } has defense { $defense }, and your military against it is { $strength }.
