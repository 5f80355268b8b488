rftg-setup-advanced = Gra zaawansowana jest dla 2 graczy, a nie dla { $players }.

rftg-refusal-not-in-hand = Nie masz na ręce karty { $card }.
rftg-refusal-wrong-phase = { $type ->
        [world] { $card } to świat, a światy wykłada się w fazie Kolonizacji.
       *[development] { $card } to technologia, a technologie wykłada się w fazie Rozwoju.
    }
rftg-refusal-duplicate = Masz już { $card } w swoim układzie.
rftg-refusal-cost = { $card } kosztuje { $price ->
        [one] { $price } kartę
        [few] { $price } karty
       *[many] { $price } kart
    }, a możesz zapłacić { $spare }.
rftg-refusal-military = { $card } ma obronność { $defense }, a twoja Siła Militarna wobec tego świata to { $strength }.
