editor-title = Przepisz elementy ze swojego pudełka
editor-intro = Wybierz zamiennik, popraw go tak, by zgadzał się z prawdziwym elementem, i zatwierdź. Jeśli w pudełku nie ma takiego, wpisz w jego miejsce któryś z brakujących. Grać można na każdym etapie.
editor-kept = Praca zapisuje się na bieżąco w tej przeglądarce, a nowe stoły i notes punktacji używają jej ostatniej wersji bez błędów. Zapisz plik, by mieć kopię albo się nią podzielić.
editor-begin = Otwórz pierwszy zamiennik
editor-remaining = { $count ->
        [0] Nie ma już zamienników
        [one] Został 1 zamiennik
        [few] Zostały { $count } zamienniki
       *[many] Zostało { $count } zamienników
    } (elementów: { $all })
editor-progress = Elementy zgodne z pudełkiem
editor-left = { $left ->
        [0] gotowe
       *[other] jeszcze { $left } z { $all }
    }
editor-standing = { $how ->
        [wholly] zamiennik
        [partly] częściowo zamiennik
        [wrong] ma błąd
       *[no] jak w pudełku
    }
editor-pieces = Wszystkie elementy
editor-search = Znajdź element
editor-none = Żaden element tak się nie nazywa.
editor-preview = Tak wygląda przy stole
editor-stale = Podgląd sprzed błędu.
editor-confirm = Zgadza się z pudełkiem
editor-next = Następny zamiennik
editor-delete = Usuń
editor-add-piece = Dodaj element
editor-new-name = Nowy element
editor-add-field = { $what }: więcej
editor-remove = Usuń: { $what }
editor-raise = Przesuń wyżej: { $what }
editor-undo = Cofnij
editor-more = Rzadko potrzebne
editor-more-help = Jeśli działania elementu nie da się oddać w formularzu, opisz je w notatce i wyłącz element z gry.
editor-mistakes = Błędy do poprawienia przed zapisem pliku lub grą: { $count }
editor-warnings = Ostrzeżenia, które nie blokują gry: { $count }
editor-play = Zagraj
editor-save = Zapisz plik
editor-open = Otwórz plik
editor-open-chosen = Otwórz { $name }, wybrany do gry
editor-reset = Zacznij od nowa
editor-replace = Zastąpić twoją pracę?
editor-replace-help = Przycisk „Cofnij” przywróci ją, dopóki nie opuścisz tej strony. Aby zachować ją na stałe, najpierw zapisz plik.
editor-replace-yes = Zastąp
editor-refused = Nie można otworzyć tego pliku
editor-refused-help = Twoja praca pozostała bez zmian. Popraw poniższe błędy w edytorze tekstu i otwórz plik ponownie.

## What every pack has

editor-key-name = Nazwa
editor-key-name_pl = Nazwa polska, jeśli inna
editor-key-id = Identyfikator
editor-key-text = Notatka, tylko wyświetlana
editor-key-out_of_play = Wyłączony z gry
editor-key-source = Pochodzenie
editor-key-reconstructed = Co jest zgadywane
editor-key-boards = Plansze
editor-is-box = pudełko
editor-is-rulebook = instrukcja
editor-is-public = publiczna strona
editor-is-reconstructed = zamiennik
editor-is-true = tak
editor-is-false = nie

## In place of the checker's messages, which speak of a file

editor-pack-missing = Uzupełnij to pole.
editor-pack-number = Wpisz liczbę całkowitą od { $least } do { $most }.
editor-pack-text = Wpisz tekst o długości do { $most } znaków.
editor-pack-choice = Wybierz jedno z: { $choices }.
editor-pack-id = Użyj tylko liter od a do z, cyfr i podkreśleń, najwyżej 60.
editor-pack-id-twice = Ten identyfikator ma już inny element.
editor-pack-unknown-id = Tego elementu nie ma już w pakiecie. Wybierz inny.
