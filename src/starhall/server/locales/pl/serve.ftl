serve-port-range = Port musi być liczbą od 0 do 65535, a nie { $port }.
serve-port-in-use = Port { $port } jest zajęty, być może przez inny serwer Starhall. Zamknij tamten program albo wybierz inny port opcją --port.
serve-host-unknown = Nie ma hosta { $host }. Podaj 127.0.0.1, aby grać tylko na tym komputerze, albo 0.0.0.0, aby grać w całej sieci.
serve-host-not-here = { $host } nie jest adresem tego komputera. Podaj 127.0.0.1, aby grać tylko na tym komputerze, albo 0.0.0.0, aby grać w całej sieci.
serve-cannot-listen = Nie można nasłuchiwać na porcie { $port } hosta { $host }: { $detail }. Wybierz inny port opcją --port.

serve-database-url = Nie można odczytać adresu URL bazy danych. Podaj ścieżkę pliku albo adres taki jak sqlite:///gry.db lub postgresql://konto@host/gry.
serve-database-kind = Starhall przechowuje gry w SQLite albo PostgreSQL, a nie w { $kind }. Podaj ścieżkę pliku albo adres taki jak postgresql://konto@host/gry.
serve-database-no-file = Baza danych wymaga pliku, na przykład gry.db albo sqlite:///gry.db.
serve-database-is-folder = { $path } to folder. Wskaż w nim plik bazy danych.
serve-database-unwritable = Nie można zapisać bazy danych { $path }: { $detail }. Wybierz inne miejsce opcją --database albo zmienną STARHALL_DATA.
serve-database-unreadable = { $path } nie jest bazą danych SQLite albo jest uszkodzony: { $detail }.
serve-database-foreign = { $path } to baza danych innego programu; nie została zmieniona. Wybierz inną opcją --database.
serve-database-newer = Baza danych { $path } pochodzi z nowszej wersji Starhall. Zaktualizuj Starhall, aby ją otworzyć.
serve-notify-name = Zapisz --notify jako NAZWA=ADRES. Każda nazwa ma być krótka, użyta raz i inna niż „push”.
serve-notify-address = Adres usługi { $name } musi być znany Apprise i mieć jedno { "{}" } na część podawaną przez gracza.
serve-notify-host = Adres usługi { $name } pozwoliłby graczom wybrać host, z którym łączy się serwer. Podaj host, a { "{}" } wstaw po nim.
serve-push-origin = { $origin } to nie jest adres serwisu. Zapisz go jak https://push.example.org albo wpisz „none”.
serve-public-url = --public-url musi być adresem bez ścieżki, takim jak https://gry.example.org, a nie { $url }.
serve-passphrase-empty = Hasło jest puste. Podaj je albo pomiń --passphrase.
serve-database-extra = PostgreSQL wymaga sterownika. Zainstaluj Starhall z dodatkiem postgres albo uruchom: pip install "psycopg[binary]"
serve-database-password = W adresie bazy danych zapisz każdy znak @ z hasła jako %40.
serve-database-postgres = Nie można użyć bazy PostgreSQL { $path }: { $detail }
serve-database-encoding = Baza danych { $path } ma kodowanie { $encoding }, które nie pomieści każdego imienia. Utwórz bazę z kodowaniem UTF8.
serve-one-worker = Z SQLite --workers musi wynosić 1. Aby mieć więcej, podaj w --database adres bazy PostgreSQL. Boty i tak myślą w osobnych procesach.
serve-worker-failed = Proces serwera nie mógł wystartować. Przyczyna jest powyżej.

backup-no-database = W { $path } nie ma bazy danych Starhall. Wskaż bazę serwera opcją --database.
backup-exists = { $path } już istnieje i nie został zmieniony. Podaj nowy plik albo folder.
backup-failed = Kopia { $path } nie powstała: { $detail }.
restore-no-backup = Pliku { $path } nie ma albo jest pusty, więc niczego nie przywrócono.
restore-occupied = Baza danych { $path } nie jest pusta i nie została zmieniona. Przywróć kopię do nowej, opcją --database.
