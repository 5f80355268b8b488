### Co zmienia ruch, dla trenera. `$count` ma znak, a `$size` to liczba całkowita bez niego.

transgalactica-coach-points =
    { $count } { $size ->
        [one] punkt zwycięstwa
        [few] punkty zwycięstwa
       *[many] punktów zwycięstwa
    }
transgalactica-coach-final-points =
    { $count } { $size ->
        [one] punkt na koniec gry
        [few] punkty na koniec gry
       *[many] punktów na koniec gry
    }
transgalactica-coach-outposts =
    { $count } { $size ->
        [one] placówka
        [few] placówki
       *[many] placówek
    }
transgalactica-coach-technologies =
    { $count } { $size ->
        [one] karta technologii
        [few] karty technologii
       *[many] kart technologii
    }
transgalactica-coach-crew =
    { $count } { $size ->
        [one] załogant
        [few] załogantów
       *[many] załogantów
    }
transgalactica-coach-income = { $count } do dochodu co rundę
transgalactica-coach-technology-level = { $count } na torze technologii
transgalactica-coach-military-level = { $count } na torze wojskowości
transgalactica-coach-production-level = { $count } na torze produkcji
transgalactica-coach-politics-level = { $count } na torze polityki
transgalactica-coach-trade-level = { $count } na torze handlu
transgalactica-coach-missions =
    { $count } { $size ->
        [one] misja
        [few] misje
       *[many] misji
    }
transgalactica-coach-tokens =
    { $count } { $size ->
        [one] żeton premii
        [few] żetony premii
       *[many] żetonów premii
    }
transgalactica-coach-credits =
    { $count } { $size ->
        [one] kredyt
        [few] kredyty
       *[many] kredytów
    }
transgalactica-coach-resources =
    { $count } { $size ->
        [one] zasób
        [few] zasoby
       *[many] zasobów
    }
