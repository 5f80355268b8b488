scorepad-table = Stół
scorepad-players = Gracze
scorepad-player = Gracz { $number }
scorepad-name = Imię
scorepad-next = Następny gracz
scorepad-pack = Liczone według twojego pakietu { $name }.
scorepad-search = Wpisz kilka liter nazwy
scorepad-list = Lista
scorepad-choose = Wybierz
scorepad-none = Nie ma już nic o takiej nazwie.
scorepad-gone = Już nie ma w pakiecie
scorepad-stand-in = (zamiennik)
scorepad-add = Dodaj
scorepad-remove = Usuń: { $what }
scorepad-less = { $what }: o jeden mniej
scorepad-more = { $what }: o jeden więcej
scorepad-vp = { $vp } PZ
scorepad-result = Wynik
scorepad-empty = Wpisz, co ma każdy z graczy, a tu pojawi się wynik. Zostanie zapisany w tej przeglądarce.
scorepad-winner = { $how ->
        [shared] Wspólnie wygrywają { $names }
        [tiebreak] { $names } wygrywa po rozstrzygnięciu remisu
       *[points] Wygrywa { $names }
    }
scorepad-clear = Nowa gra
scorepad-restore = Przywróć poprzednią
