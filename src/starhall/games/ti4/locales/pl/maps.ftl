# The mistakes in a map string. Positions count from 1, beside Mecatol Rex.

ti4-map-unreadable = Mapa { $value } to ani „preset”, ani „build”, ani lista numerów kafli.
ti4-map-too-big = Zapis mapy ma ponad { $most } znaków.
ti4-map-too-long = Pozycja { $position } leży poza galaktyką: liczba kafli w zapisie mapy to { $given }, a miejsc jest { $needed }.
ti4-map-too-short = Brakuje pozycji { $position }: zapis mapy podaje { $given } z { $needed } kafli.
ti4-map-centre = W środku (pozycja 0) musi leżeć Mecatol Rex, kafel 18, a nie { $tile }.
ti4-map-expansion = Pozycja { $position }: kafel { $tile } pochodzi z dodatku. Gra podstawowa ma kafle od 1 do 51.
ti4-map-not-a-tile = Pozycja { $position }: { $tile } nie jest numerem kafla. Wpisz 0 dla układu macierzystego, a -1 dla braku kafla.
ti4-map-twice = Pozycja { $position }: kafel { $tile } leży już na pozycji { $first }.
ti4-map-homes = { $found ->
        [0] Mapa nie ma miejsc na układy macierzyste
        [one] Mapa ma jedno miejsce na układ macierzysty ({ $positions })
        [few] Mapa ma { $found } miejsca na układy macierzyste ({ $positions })
       *[many] Mapa ma { $found } miejsc na układy macierzyste ({ $positions })
    }, a graczy jest { $players }. Wpisz 0 dla układu macierzystego, a -1 dla braku kafla.
