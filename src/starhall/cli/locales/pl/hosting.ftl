help-public-url = Adres w zaproszeniach i powiadomieniach, na przykład https://gry.example.org.
help-passphrase = Założenie stołu wymaga tego hasła. Można je też podać w STARHALL_PASSPHRASE.
help-max-tables = Największa liczba niedokończonych stołów. Domyślnie 10 000.
help-notify = Udostępnij powiadomienia przez adres Apprise, z { "{}" } w miejscu części podawanej przez gracza. Powtórz flagę, aby podać kolejne.
help-push-origin = Usługa web push dozwolona zamiast usług przeglądarek albo none. Powtórz flagę, aby podać kolejne.

serve-public = Zaproszenia i powiadomienia prowadzą do { $url }
serve-network = Na telefonach i innych urządzeniach w tej sieci otwórz { $url }
serve-other-networks = Jeśli się nie otwiera, przepuść Starhall przez zaporę albo spróbuj { $urls }
serve-no-network = Ten komputer nie jest w żadnej sieci, więc inne urządzenia nie dołączą. Podłącz go i uruchom Starhall ponownie.
