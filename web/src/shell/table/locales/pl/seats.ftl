## The lobby

lobby-qr = Ten sam link jako kod QR
lobby-sit = Usiądź tutaj
lobby-sit-label = Usiądź tutaj, na miejscu { $number }
lobby-add-seat = Dodaj miejsce
lobby-remove-seat = Usuń miejsce { $number }
lobby-move-up = Przesuń miejsce { $number } wyżej
problem-seats-changed = W międzyczasie ktoś usiadł, przesiadł się albo odszedł. Zamknij to okno i otwórz je ponownie.
colour-label = Twój kolor
colour-name =
    { $colour ->
        [0] Niebieski
        [1] Czerwony
        [2] Zielony
        [3] Żółty
        [4] Fioletowy
        [5] Pomarańczowy
        [6] Różowy
       *[7] Biały
    }

## Several people at one device

curtain-next = Teraz gra { $name }
curtain-next-text = Przekażcie urządzenie. Pozostałych prosimy, by nie podglądali.
curtain-window = Ktoś może zareagować
curtain-window-text = Nie mówimy kto, żeby nie zdradzić karty. Zajrzyjcie wszyscy po kolei.
curtain-idle = Stół jest zasłonięty
curtain-idle-text = Nikt przy tym urządzeniu nie ma teraz ruchu.
curtain-lift = To ja, { $name }
curtain-whose = Patrzy tylko { $name }
curtain-drop = Zasłoń i przekaż
