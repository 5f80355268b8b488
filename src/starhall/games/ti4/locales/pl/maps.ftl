# The mistakes in a map string. Positions count from 1, beside Mecatol Rex.

ti4-map-unreadable = Mapa { $value } to ani „preset”, ani „build”, ani lista numerów kafelków.
ti4-map-too-big = Zapis mapy ma ponad { $most } znaków.
ti4-map-too-long = Pozycja { $position } leży poza galaktyką: liczba kafelków w zapisie mapy to { $given }, a miejsc jest { $needed }.
ti4-map-too-short = Brakuje pozycji { $position }: zapis mapy podaje { $given } z { $needed } kafelków.
ti4-map-centre = W środku (pozycja 0) musi leżeć Mecatol Rex, kafelek 18, a nie { $tile }.
ti4-map-expansion = Pozycja { $position }: kafelek { $tile } pochodzi z dodatku. Gra podstawowa ma kafelki od 1 do 51.
ti4-map-not-a-tile = Pozycja { $position }: { $tile } nie jest numerem kafelka. Wpisz 0 dla układu macierzystego, a -1 dla braku kafelka.
ti4-map-twice = Pozycja { $position }: kafelek { $tile } leży już na pozycji { $first }.
ti4-map-homes = { $found ->
        [0] Mapa nie ma miejsc na układy macierzyste
        [one] Mapa ma jedno miejsce na układ macierzysty ({ $positions })
        [few] Mapa ma { $found } miejsca na układy macierzyste ({ $positions })
       *[many] Mapa ma { $found } miejsc na układy macierzyste ({ $positions })
    }, a graczy jest { $players }. Wpisz 0 dla układu macierzystego, a -1 dla braku kafelka.
