### The galaxy, and the decisions that are made on it, in the browser, in the rulebook's terms.

ti4-board-damaged = { $unit } (uszk.)
ti4-board-tile = { $what } { $id }
ti4-board-empty-space = Pusta przestrzeń
ti4-board-choose = Wybierz jedną z możliwości.

## The table

ti4-board-sheets = Cele i arkusze
ti4-board-fold = Pokaż mapę
ti4-board-unfold = Wróć do wyboru
ti4-board-ending-points = { $name } zdobywa { $points } punktów zwycięstwa przed wszystkimi.
ti4-board-ending-objectives = Zabrakło celów do odkrycia, więc wygrywa najwięcej punktów. Remis rozstrzyga inicjatywa.
ti4-board-ending-round_limit = Rozegrano ostatnią rundę, więc wygrywa najwięcej punktów. Remis rozstrzyga inicjatywa.

## The map

ti4-board-galaxy = Galaktyka
ti4-board-galaxy-keys = Strzałki przenoszą między układami. Enter wybiera układ, a klawisz I pokazuje jego szczegóły.
ti4-board-zoom-in = Przybliż
ti4-board-zoom-out = Oddal
ti4-board-zoom-all = Pokaż całą galaktykę
ti4-board-tokens = Żetony dowodzenia: { $names }
ti4-board-planet =
    { $planet }: zasoby { $resources }, wpływy { $influence }{ $owner ->
        [none] { "" }
       *[other] , kontroluje { $owner }
    }{ $exhausted ->
        [yes] , wyczerpana
       *[no] { "" }
    }
