### Błędy i osobliwości pakietu. `pack-where` jest w packs.ftl jądra.

transgalactica-pack-not-for = { pack-where } to nie pasuje do „{ $kind }”.
transgalactica-pack-needed = { pack-where } „{ $kind }” wymaga tego klucza, z wartością.
transgalactica-pack-one-of = { pack-where } oczekiwano co najmniej jednego z: { $keys }.
transgalactica-pack-repeats = { pack-where } { $do } mogłoby się tu powtarzać bez końca. Dozwolone są tylko: { $choices }.
transgalactica-pack-goal-items = { pack-where } goal_items może być tylko w wierszach end_game zdolności.
transgalactica-pack-only-abilities = { pack-where } ta zasada działa w przygotowaniu gry, więc może ją mieć tylko zdolność.
transgalactica-pack-one-limit = { pack-where } oczekiwano najwyżej jednej zdolności z limitem na rundę, bo użycia zaznacza się na karcie.
transgalactica-pack-special = { pack-where } oczekiwano id planety typu special, która jest w grze, a nie { $planet }.
transgalactica-pack-level = { pack-where } oczekiwano { $level }, bo pola wymienia się po kolei od 1.
transgalactica-pack-exactly = { pack-where } oczekiwana liczba wierszy dla tego toru to { $wanted }, a nie { $count }.
transgalactica-pack-first-outpost = { pack-where } pierwsza placówka zaczyna na mapie, więc nie ma kosztu ani nagrody.
transgalactica-pack-no-node = { pack-where } na tej mapie nie ma węzła { $node }.
transgalactica-pack-route = { pack-where } oczekiwano dwóch różnych węzłów, których nie łączy inna trasa.
transgalactica-pack-centre = { pack-where } oczekiwano jednego węzła z centre, a jest ich { $count }.
transgalactica-pack-cut-off = { pack-where } żadna trasa ani tunel nie prowadzi z centrum do: { $nodes }.
transgalactica-pack-no-map = { pack-where } brakuje mapy dla { $players } graczy.
transgalactica-pack-too-few =
    { pack-where } oczekiwano w grze co najmniej { $least }{ $what ->
        [centre] {" "}typu centre
        [base] {" "}planet bazowych
        [random] {" "}na węzły random
        [starting] {" "}żetonów początkowych
       *[other] {""}
    }, a jest { $count }.
transgalactica-pack-out-of-play = { pack-where } ten element zachowuje opis i nie bierze udziału w grze.
transgalactica-pack-does-nothing = { pack-where } ten element jest w grze i nic nie robi, chyba że dostanie `out_of_play: true`.
transgalactica-pack-past-the-end = { pack-where } karta otwiera się na polu { $level }, a tor kończy się na polu { $top }.
transgalactica-pack-count = { pack-where } tutaj { $count }, a w instrukcji { $printed }.
