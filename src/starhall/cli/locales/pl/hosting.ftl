help-public-url = Adres w zaproszeniach i powiadomieniach, na przykład https://gry.example.org.
help-passphrase = Założenie stołu wymaga tego hasła. Można je też podać w STARHALL_PASSPHRASE.
help-max-tables = Największa liczba niedokończonych stołów. Domyślnie 10 000.
help-notify = Udostępnij powiadomienia przez adres Apprise, z { "{}" } w miejscu części podawanej przez gracza. Powtórz flagę, aby podać kolejne.
help-push-origin = Usługa web push dozwolona zamiast usług przeglądarek albo none. Powtórz flagę, aby podać kolejne.

serve-public = Zaproszenia i powiadomienia prowadzą do { $url }
serve-network = Na telefonach i innych urządzeniach w tej sieci otwórz { $url }
serve-other-networks = Jeśli się nie otwiera, przepuść Starhall przez zaporę albo spróbuj { $urls }
serve-no-network = Ten komputer nie jest w żadnej sieci, więc inne urządzenia nie dołączą. Podłącz go i uruchom Starhall ponownie.

help-backup = Skopiuj bazę danych do pliku, także gdy serwer działa.
help-backup-file = Nowy plik albo folder na plik nazwany datą i godziną. Domyślnie bieżący folder.
help-restore = Wypełnij pustą bazę danych z kopii zapasowej.
help-restore-file = Plik utworzony przez `starhall backup` albo baza SQLite.
backup-no-folder = Nie ma folderu dla { $path }. Najpierw go utwórz.
backup-done = Zapisano { $tables ->
        [one] 1 stół
        [few] { $tables } stoły
       *[many] { $tables } stołów
    } w { $path }
restore-done = Przywrócono { $tables ->
        [one] 1 stół
        [few] { $tables } stoły
       *[many] { $tables } stołów
    }.
