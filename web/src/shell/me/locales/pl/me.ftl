## The player

me-you = Ty
me-name-help = Dla nowych stołów. Przy stole zmienisz je w menu.
night-label = Twoja noc
night-choice =
    { $on ->
        [yes] W tych godzinach
       *[no] Nie ustawiaj
    }
night-from = Od
night-until = Do
night-help = W nocy nie dostajesz powiadomień, a zegary nastawione na godzinę lub dłużej stoją. W powolnej grze głosowanie nad botem na twoim miejscu czeka do rana. Strefa czasowa: { $zone }.
night-save = Zapisz godziny nocy
night-saved = Zapisano dla wszystkich twoich stołów.
problem-long-night = Noc może trwać najwyżej 14 godzin.

## Notices

notices-title = Powiadomienia
notices-help = Dowiesz się o swojej kolei, ofercie, prywatnej wiadomości lub głosowaniu. Powiadomienie zawiera tylko nazwę gry i link do stołu.
notices-list = Dokąd trafiają powiadomienia
notices-browser =
    { $own ->
        [yes] Ta przeglądarka
       *[no] Inna przeglądarka
    }
notices-push = Powiadamiaj w tej przeglądarce
notices-push-off = Ten serwer nie wysyła powiadomień do przeglądarek.
notices-push-insecure = Przeglądarki przyjmują powiadomienia tylko z adresów HTTPS, a ta strona używa zwykłego HTTP. Twoją kolej nadal widać w tytule karty.
notices-push-unsupported = Ta przeglądarka nie przyjmuje powiadomień. Na iPhonie lub iPadzie dodaj Starhall do ekranu początkowego i wklej tam swój prywatny link.
notices-no-services = Osoba prowadząca serwer może też włączyć usługi takie jak e-mail czy Telegram.
notices-service = Usługa
notices-target = Twój adres, temat lub identyfikator w tej usłudze
notices-add = Dodaj adres
notices-test = Sprawdź
notices-remove = Usuń: { $name }
notices-added = Dodano. Dla pewności wyślij próbę.
notices-sent = Wysłano próbne powiadomienie.
notices-removed = Usunięto.
problem-push-denied = Powiadomienia z tej strony są zablokowane. Zezwól na nie w ustawieniach przeglądarki i spróbuj ponownie.
problem-push-failed = Przeglądarka nie zdołała zapisać się do swojej usługi powiadomień. W oknach prywatnych często się to nie udaje.

## The private link

devices-title = Twoje inne urządzenia
devices-help = Nie ma tu kont. Prywatny link przenosi ciebie i wszystkie twoje stoły na inne urządzenie, a po wyczyszczeniu danych przeglądarki pozwala je odzyskać. Kto go ma, może grać jako ty, więc chroń go jak hasło.
devices-show = Pokaż mój prywatny link
devices-link = Twój prywatny link
devices-paste = Wklej link z innego urządzenia
devices-open = Otwórz
devices-forget = Zapomnij mnie na tym urządzeniu
devices-forget-text = Ta przeglądarka zapomni ciebie i wszystkie swoje miejsca. Stoły zostaną na serwerze, ale odzyskasz je tylko prywatnym linkiem, więc najpierw go zapisz.
devices-forget-do = Zapomnij mnie
problem-bad-key = To nie jest cały prywatny link
adopt-title = Grać także na tym urządzeniu?
adopt-text = Kontynuuj tylko wtedy, gdy to twój własny prywatny link. Każdy, kto go ma, zobaczy twoje karty w każdej grze, którą tu rozegrasz.
adopt-tables =
    { $count ->
        [0] Ten link nie ma jeszcze stołów na tym serwerze.
        [one] Link przenosi jeden stół.
        [few] Link przenosi { $count } stoły.
       *[many] Link przenosi { $count } stołów.
    }
adopt-name = Korzysta z niego { $name }.
adopt-bring = Dołącz do linku stoły z tej przeglądarki ({ $count })
adopt-bring-help = W przeciwnym razie nadal zagrasz przy nich tutaj, ale link ich nie przeniesie.
adopt-do = Tak, to mój link
