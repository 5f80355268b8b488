coach-title = Trener podpowiada
coach-thinking = Trwa ocena twoich ruchów…
coach-again = Spróbuj ponownie
coach-best = Najlepszy ruch
coach-as-good = Mniej więcej tak samo dobry
coach-behind = Gorszy o { $points } p.p.
coach-plain = Tak zagrałby trudny bot
coach-to-win = na wygraną
coach-then = Potem: { $steps }
coach-expect = Spodziewany efekt: { $changes }.
coach-compared = Sam niczego nie zmienia. W porównaniu z ruchem „{ $other }”: { $changes }.
coach-later = Na razie nie ma czego liczyć: skutki przyjdą później.
coach-estimates = To szacunki trudnego bota na podstawie tego, co widzisz. „p.p.” to punkty procentowe.
coach-unweighed = Tę decyzję bot podejmuje według prostych zasad, więc nie szacuje szans.

coach-review = Analiza trenera
coach-review-help = Zobacz, jak zmieniały się szanse na wygraną i które decyzje kosztowały cię najwięcej.
coach-review-start = Przeanalizuj moją grę
coach-reviewing = Trener przegląda grę. Możesz zamknąć to okno i wrócić później.
coach-progress = Pozycja { $done } z { $total }
coach-reviewed =
    { $count ->
        [0] Żadna z twoich decyzji nie należy do tych, które trener ocenia.
        [one] Trudny bot ocenił jedną twoją decyzję według tego, co było ci wtedy wiadomo. „p.p.” to punkty procentowe.
        [few] Trudny bot ocenił { $count } twoje decyzje według tego, co było ci wtedy wiadomo. „p.p.” to punkty procentowe.
       *[other] Trudny bot ocenił { $count } twoich decyzji według tego, co było ci wtedy wiadomo. „p.p.” to punkty procentowe.
    }
coach-chart = Szanse na wygraną w kolejnych rundach, według wiedzy każdego z graczy
coach-slips =
    { $count ->
        [0] Żadna z nich nie kosztowała cię wiele.
        [one] Decyzja, która kosztowała cię najwięcej
       *[other] Decyzje, które kosztowały cię najwięcej
    }
coach-cost =
    { $round ->
        [0] Przygotowanie
       *[other] Runda { $round }
    }: strata { $points } p.p.
coach-after = Wcześniej w tym ruchu: { $steps }
coach-played = Twój ruch
coach-better = Lepszy ruch
coach-open = Otwórz w powtórce

problem-no-coach = Zasady tego stołu nie pozwalają na podpowiedzi.
problem-coach-busy = Trener pomaga teraz innym graczom. Spróbuj za chwilę.
problem-coach-failed = Trenerowi nie udało się tego obliczyć.
