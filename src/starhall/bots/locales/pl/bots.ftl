bot-form = Bota { $bot } podaj jako plik albo moduł, dwukropek i klasę, na przykład mybot.py:Bot.
bot-no-file = Nie można wczytać bota { $bot }: nie ma pliku { $path }.
bot-unreadable = Nie można wczytać bota { $bot }: { $detail }.
bot-no-module = Nie można wczytać bota { $bot }: modułu { $module } nie ma ani wśród zainstalowanych, ani w tym folderze.
bot-import = Bot { $bot } zgłasza wyjątek przy imporcie: { $detail }.
bot-import-died = Bot { $bot } zakończył swój proces podczas wczytywania ({ $detail }).
bot-import-stalled = Bot { $bot } nie wczytał się w ciągu { $detail } s. Wyższe --patience da mu więcej czasu.
bot-no-class = Nie można wczytać bota { $bot }: w jego pliku nie ma klasy { $wanted }.{ $known ->
        [none] { "" }
       *[other] { " " }Klasy z metodą choose: { $known }.
    }
bot-constructor = Bota { $bot } nie można utworzyć bez argumentów: { $detail }.
bot-no-choose = Bot { $bot } nie ma metody choose(self, turn).
bot-name = Nazwa bota to najwyżej 24 litery, cyfry, spacje, kropki i łączniki, a nie { $name }.
bot-name-taken = Nazwa { $name } jest zajęta. Nadaj botowi inną.
bot-weights-unreadable = STARHALL_WEIGHTS wskazuje plik { $path }, którego nie można odczytać: { $detail }.
bot-weights-damaged = STARHALL_WEIGHTS wskazuje plik { $path }, który jest uszkodzony albo nie pochodzi z treningu.
bot-weights-shape = STARHALL_WEIGHTS wskazuje plik { $path }, w którym tablica { $array } ma kształt { $found }, a nie { $wanted }. Pochodzi on z innej gry albo z innego wydania.

bot-fault =
    { $reason ->
        [threw] { $bot } zgłosił wyjątek { $detail }
        [illegal] { $bot } odpowiedział { $detail }, a to nie jest dozwolony ruch
        [stalled] { $bot } nie odpowiedział w ciągu { $detail } s
       *[died] { $bot } zakończył swój proces ({ $detail })
    }
