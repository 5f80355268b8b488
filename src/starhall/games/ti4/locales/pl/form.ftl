### The game's own fields in the new-table form, and a table's map string.

ti4-form-mode = Rozgrywka
ti4-form-mode-first = Pierwsza
ti4-form-mode-full = Pełna
ti4-form-mode-first-help = Sześć ras dla początkujących, bez weksli.
ti4-form-mode-full-help = Wszystkie 17 ras, weksle i wybór spośród dwóch tajnych celów.
ti4-form-factions = Rasy
ti4-form-factions-dealt = Losowe
ti4-form-factions-chosen = Wybierane
ti4-form-factions-set = Ustalone
ti4-form-factions-dealt-help = Każdy dostaje losową rasę.
ti4-form-factions-chosen-help = Gracze wybierają je przy stole, po kolei, zaczynając od mówcy.
ti4-form-factions-set-help = Pierwsze miejsce jest twoje, a kolejne leżą zgodnie z ruchem wskazówek zegara.
ti4-form-faction-of = Rasa na miejscu { $number }
ti4-form-random = Losowa
ti4-form-choose = Wybierana przy stole
ti4-form-map = Galaktyka
ti4-form-map-preset = Gotowa
ti4-form-map-build = Budowana
ti4-form-map-string = Zapis mapy
ti4-form-map-preset-help = Galaktyka z instrukcji dla tej liczby graczy.
ti4-form-map-build-help = Każdy dostaje kafelki i układacie je razem, pierścień po pierścieniu.
ti4-form-map-string-help = Wklej numery kafelków, pierścień po pierścieniu, od góry zgodnie z ruchem wskazówek zegara. 0 to układ macierzysty, a -1 to brak kafelka.
ti4-form-preview = Podgląd Galaktyki
ti4-form-copy = Kopiuj
ti4-form-copied = Skopiowano
