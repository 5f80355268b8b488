pack-where = Pakiet{ $line ->
        [none] {""}
       *[other] , wiersz { NUMBER($line, useGrouping: 0) }
    }{ $component ->
        [none] {""}
       *[other] , { $component }
    }{ $field ->
        [none] {""}
       *[other] , { $field }
    }:
pack-likely = { $likely ->
        [none] {""}
       *[other] {" "}Czy chodzi o { $likely }?
    }

pack-not-taken = { $game } nie przyjmuje pakietów. Przyjmują je: { $known }.
pack-not-text = { pack-where } oczekiwano tekstu YAML albo słownika, a nie { $type }.
pack-not-data = { pack-where } oczekiwano tylko słowników, list, tekstów, liczb i wartości logicznych, a nie { $type }.
pack-too-large = { pack-where } jest większy niż 1 MB.
pack-too-deep = { pack-where } ma więcej niż { $most } poziomów zagnieżdżenia.
pack-too-many-values = { pack-where } po rozwinięciu aliasów ma ponad { $most } wartości albo ponad 1 MB tekstu.
pack-encoding = { pack-where } to nie jest tekst w UTF-8 ani UTF-16. Zapisz go jako UTF-8.
pack-not-yaml = { pack-where } { $value } nie jest tu poprawnym YAML-em ({ $detail }).{ $start ->
        [none] {""}
       *[other] {" "}Czytany fragment zaczyna się w wierszu { NUMBER($start, useGrouping: 0) }.
    }
pack-tab = { pack-where } oczekiwano spacji, bo w YAML-u nie robi się wcięć tabulatorem.
pack-control = { pack-where } oczekiwano zwykłego tekstu, bez znaku sterującego { $value }.
pack-two-documents = { pack-where } tu zaczyna się drugi dokument YAML, a pakiet jest jednym dokumentem.
pack-unknown-alias = { pack-where } aliasu { $value } nie poprzedza zakończona kotwica.
pack-tag = { pack-where } pakiet zawiera tylko dane i nie przyjmuje znaczników takich jak { $value }.
pack-not-a-pack = { pack-where } oczekiwano słownika YAML, który podaje swoją grę ({ $known }). Ścieżkę do pliku przyjmuje tylko wiersz poleceń.
pack-no-game = { pack-where } oczekiwano klucza game z jedną z wartości: { $known }.
pack-other-game = { pack-where } oczekiwano pakietu do gry { $known }, a nie { $value }.
pack-choice = { pack-where } oczekiwano jednej z wartości { $choices }, a nie { $value }.
pack-flag = { pack-where } oczekiwano true albo false, a nie { $value }.
pack-number = { pack-where } oczekiwano liczby całkowitej od { $least } do { $most }, a nie { $value }.
pack-text = { pack-where } oczekiwano tekstu o długości do { $most } znaków, a nie { $value }.
pack-id = { pack-where } oczekiwano identyfikatora z najwyżej 60 liter od a do z, cyfr i podkreśleń, a nie { $value }.
pack-id-twice = { pack-where } oczekiwano własnego identyfikatora, a { $value } jest już zajęty{ $first ->
        [none] {""}
       *[other] {" "}w wierszu { NUMBER($first, useGrouping: 0) }
    }.
pack-unknown-id = { pack-where } oczekiwano identyfikatora elementu z tego pakietu, a nie { $value }.{ pack-likely }
pack-list = { pack-where } oczekiwano listy, a nie { $value }.
pack-length = { pack-where } oczekiwano od { $least } do { $most } pozycji, a nie { $count }.
pack-mapping = { pack-where } oczekiwano słownika, a nie { $value }. Jego klucze: { $known }.
pack-unknown-key = { pack-where } nie ma klucza { $value }.{ pack-likely } Dostępne klucze: { $known }.
pack-key-twice = { pack-where } klucz { $value } podano dwa razy.
pack-missing = { pack-where } brakuje klucza { $key }.
pack-more = Dalsze błędy w pakiecie: { $count }.
