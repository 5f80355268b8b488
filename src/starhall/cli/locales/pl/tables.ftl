help-tables = Wypisz stoły serwera i wydaj na nowo utracone miejsce.
help-tables-list = Wypisz wszystkie stoły z miejscami, najpierw niedokończone.
help-tables-reissue = Wypisz nowy link do miejsca. Stare linki przestaną działać, a stół się o tym dowie.
help-tables-id = Identyfikator stołu, taki jak w jego adresie.
help-tables-seat = Numer miejsca, liczony od 0.
help-tables-url = Adres serwera, do użycia w linku.

tables-none = Nie ma żadnych stołów.
tables-row = { $id }  { $game }  { $status ->
        [waiting] czeka na graczy
        [playing] runda { $round }
       *[over] zakończona
    }  ostatni ruch { $moved }
tables-seat = { $seat }  { $kind ->
        [open] wolne
        [bot] bot { $name }
       *[person] { $name }
    }{ $host ->
        [yes] {" "}(gospodarz)
       *[no] {""}
    }
tables-reissued = Przekaż ten link tylko osobie z miejsca { $seat }:
tables-unknown = W tej bazie nie ma stołu { $id }. Pokaże je `starhall tables list`.
tables-no-person = Na tym miejscu nie siedzi człowiek. Miejsca pokaże `starhall tables list`.
tables-failed = Baza danych zawiodła i nic się nie zmieniło. { $detail }
