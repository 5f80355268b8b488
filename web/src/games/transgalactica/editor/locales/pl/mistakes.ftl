editor-transgalactica-pack-needed = „{ $kind }” tego wymaga.
editor-transgalactica-pack-goal-items = Rzeczy, za które punktuje cel, może liczyć tylko punktacja końcowa zdolności.
editor-transgalactica-pack-special = Żadna planeta specjalna w grze nie ma identyfikatora { $planet }.
editor-transgalactica-pack-centre = Dokładnie jedno miejsce musi zawierać planetę centralną. Teraz: { $count }.
editor-transgalactica-pack-does-nothing = Ten element jest w grze i nic nie robi, chyba że go z niej wyłączysz.
editor-transgalactica-pack-too-few = W grze musi być co najmniej { $least }{ $what ->
        [centre] {" "}typu centralnego
        [base] {" "}jako planety bazowe
        [random] {" "}na losowe miejsca
        [starting] {" "}jako żetony początkowe
       *[other] {""}
    }, a jest { $count }.
