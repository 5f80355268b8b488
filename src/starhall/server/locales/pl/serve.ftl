serve-port-range = Port musi być liczbą od 0 do 65535, a nie { $port }.
serve-port-in-use = Port { $port } jest zajęty, być może przez inny serwer Starhall. Zamknij tamten program albo wybierz inny port opcją --port.
serve-host-unknown = Nie ma hosta { $host }. Podaj 127.0.0.1, aby grać tylko na tym komputerze, albo 0.0.0.0, aby grać w całej sieci.
serve-host-not-here = { $host } nie jest adresem tego komputera. Podaj 127.0.0.1, aby grać tylko na tym komputerze, albo 0.0.0.0, aby grać w całej sieci.
serve-cannot-listen = Nie można nasłuchiwać na porcie { $port } hosta { $host }: { $detail }. Wybierz inny port opcją --port.

serve-database-url = Nie można odczytać adresu URL bazy danych. Podaj ścieżkę pliku albo adres taki jak sqlite:///gry.db.
serve-database-kind = To wydanie przechowuje gry tylko w SQLite, a nie w { $kind }. Podaj ścieżkę pliku albo adres taki jak sqlite:///gry.db.
serve-database-no-file = Baza danych wymaga pliku, na przykład gry.db albo sqlite:///gry.db.
serve-database-is-folder = { $path } to folder. Wskaż w nim plik bazy danych.
serve-database-unwritable = Nie można zapisać bazy danych { $path }: { $detail }. Wybierz inne miejsce opcją --database albo zmienną STARHALL_DATA.
serve-database-unreadable = { $path } nie jest bazą danych SQLite albo jest uszkodzony: { $detail }.
serve-database-foreign = { $path } to baza danych innego programu; nie została zmieniona. Wybierz inny plik opcją --database.
serve-database-newer = Baza danych { $path } pochodzi z nowszej wersji Starhall. Zaktualizuj Starhall, aby ją otworzyć.
serve-notify-name = Zapisz --notify jako NAZWA=ADRES. Każda nazwa ma być krótka, użyta raz i inna niż „push”.
serve-notify-address = Adres usługi { $name } musi być znany Apprise i mieć jedno { "{}" } na część podawaną przez gracza.
serve-push-origin = { $origin } to nie jest adres serwisu. Zapisz go jak https://push.example.org albo wpisz „none”.
serve-public-url = --public-url musi być adresem bez ścieżki, takim jak https://gry.example.org, a nie { $url }.
serve-passphrase-empty = Hasło jest puste. Podaj je albo pomiń --passphrase.
