guide-parts = Części przewodnika
guide-tab-rules = Zasady
guide-tab-glossary = Słownik
guide-tab-components = Elementy
guide-tab-aid = Ściągawka
guide-tab-setup = Przygotowanie
guide-contents = Spis treści
guide-note-differs = Polska instrukcja mówi inaczej
guide-note-reading = Nasza interpretacja
guide-note-tip = Przy tym stole

guide-search = Szukaj w przewodniku
guide-found =
    { $count ->
        [0] Nic nie znaleziono. Wpisz mniej słów albo sam początek słowa.
        [one] 1 wynik
        [few] { $count } wyniki
       *[many] { $count } wyników
    }

guide-any = Wszystkie
guide-count = Pokazano { $count } z { $total }
guide-clear = Wyczyść filtry
guide-more = Pokaż więcej (jeszcze { $count })
guide-all-components = Wszystkie elementy

guide-aid-title = Pomoc gracza
guide-print = Drukuj
guide-to-print = Otwórz do druku

guide-players = Liczba graczy
guide-done =
    { $left ->
        [0] Można grać!
       *[other] Gotowe { $done } z { $total }
    }
guide-untick = Od nowa
