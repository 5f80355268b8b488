### The strategy cards in Polish, in the rulebook's terms.

ti4-name-leadership = Przywództwo
ti4-help-leadership = Wybierz ją, by zdobyć żetony dowodzenia i działać przed innymi.
ti4-primary-leadership = Dostajesz 3 żetony dowodzenia. Możesz dokupić kolejne, po 3 punkty wpływów za każdy.
ti4-secondary-leadership = Możesz kupić żetony dowodzenia, po 3 punkty wpływów za każdy. Nie płacisz za to żetonem z puli strategii.

ti4-name-diplomacy = Dyplomacja
ti4-help-diplomacy = Wybierz ją, by ochronić układ i drugi raz skorzystać z planet.
ti4-primary-diplomacy = Wskaż układ ze swoją planetą, inny niż układ Mecatol Rex. Pozostali gracze kładą tam po żetonie dowodzenia z puli posiłków, więc nie mogą go aktywować. Potem przygotuj do 2 dowolnych swoich planet.
ti4-primary-diplomacy-printed = Wskaż układ ze swoją planetą, inny niż układ Mecatol Rex. Pozostali gracze kładą tam po żetonie dowodzenia z puli posiłków, więc nie mogą go aktywować. Potem przygotuj wszystkie swoje planety w tym układzie.
ti4-secondary-diplomacy = Za żeton z puli strategii możesz przygotować do 2 swoich planet.

ti4-name-politics = Polityka
ti4-help-politics = Wybierz ją, by dobrać karty akcji i zdecydować, kto w następnej rundzie wybiera pierwszy.
ti4-primary-politics = Wskaż nowego mówcę: możesz siebie, ale nie obecnego mówcę. Weź 2 karty akcji. Potem obejrzyj 2 najbliższe zagadnienia i odłóż każde na wierzch lub na spód talii, w wybranej kolejności.
ti4-secondary-politics = Za żeton z puli strategii możesz wziąć 2 karty akcji.

ti4-name-construction = Budowa
ti4-help-construction = Wybierz ją, by stawiać stocznie kosmiczne i PSD.
ti4-primary-construction = Postaw za darmo stocznię kosmiczną lub PSD na jednej ze swoich planet. Potem postaw darmową jednostkę PSD na tej samej lub innej swojej planecie.
ti4-secondary-construction = Możesz przełożyć żeton z puli strategii do dowolnego układu. Wolno ci wtedy postawić za darmo stocznię kosmiczną lub PSD na swojej planecie w tym układzie.

ti4-name-trade = Handel
ti4-help-trade = Wybierz ją, by zarobić dobra i mieć co zaoferować innym.
ti4-primary-trade = Dostajesz 3 dobra i uzupełniasz towary. Potem wskazujesz dowolnych innych graczy, a oni uzupełniają swoje za darmo.
ti4-secondary-trade = Za żeton z puli strategii możesz uzupełnić towary.

ti4-name-warfare = Wojna
ti4-help-warfare = Wybierz ją, by drugi raz ruszyć flotą lub ponownie aktywować układ.
ti4-primary-warfare = Zabierz jeden swój żeton dowodzenia z planszy do dowolnej swojej puli. Potem rozłóż żetony między trzy pule, jak chcesz.
ti4-secondary-warfare = Za żeton z puli strategii możesz użyć Produkcji jednej stoczni w swoim układzie macierzystym, płacąc jak zwykle. Nie aktywuje to układu.

ti4-name-technology = Technologia
ti4-help-technology = Wybierz ją, by opracować technologię za darmo, a może i drugą.
ti4-primary-technology = Opracowujesz jedną technologię za darmo. Drugą możesz opracować za 6 zasobów.
ti4-secondary-technology = Za żeton z puli strategii i 4 zasoby możesz opracować technologię.

ti4-name-imperial = Imperium
ti4-help-imperial = Wybierz ją, by zdobyć dodatkowe punkty, zwłaszcza gdy masz Mecatol Rex.
ti4-primary-imperial = Możesz od razu zrealizować jeden cel publiczny, jeśli spełniasz jego warunki i masz wszystkie swoje planety macierzyste. Potem dostajesz 1 punkt zwycięstwa, jeśli Mecatol Rex należy do ciebie, a jeśli nie, nowy tajny cel.
ti4-secondary-imperial = Za żeton z puli strategii możesz wziąć nowy tajny cel.
