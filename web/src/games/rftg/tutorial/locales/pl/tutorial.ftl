rftg-tutorial = Poznaj Race for the Galaxy, od pierwszej karty po końcową punktację.

rftg-tutorial-round = Karty i runda
rftg-tutorial-round-tableau = Budujesz imperium z kart, które wykładasz przed sobą: to twój *układ*. Zaczynasz od jednego świata. Wygrywa ten, kto zbierze najwięcej *punktów zwycięstwa* (PZ).
rftg-tutorial-round-hand = To twoja *ręka*. Kartę możesz wyłożyć albo odrzucić, płacąc nią za inną, więc karty to także pieniądze. Naciśnij dowolną, by przeczytać jej opis.
rftg-tutorial-round-phases = Nie ma tu tur. Co rundę każdy potajemnie wybiera jedną z pięciu *faz*. Wybrane fazy rozgrywają wszyscy, a w swojej dostajesz *premię*.
rftg-tutorial-round-explore = Na początek zdobądź więcej kart. Naciśnij zaznaczoną kartę akcji, *Eksploracja +1 +1*, a potem Zatwierdź.
rftg-tutorial-round-keep = W Eksploracji każdy ogląda 2 karty i zatrzymuje 1. Dzięki premii oglądasz 3 i zatrzymujesz 2. *Wybierz dowolne dwie* i zatwierdź.
rftg-tutorial-round-again = Rywal też wybrał Eksplorację, więc pozostałe fazy przepadły i zaczyna się nowa runda. Na koniec rundy możesz mieć na ręce najwyżej *10 kart*.

rftg-tutorial-building = Rozwój i kolonizacja
rftg-tutorial-building-diamond = Romb oznacza *technologię*, a okrąg *świat*. Liczba w środku to koszt w kartach. Sześciokąt pokazuje PZ.
rftg-tutorial-building-develop = Technologie wykłada się w fazie Rozwoju, a kto ją wybierze, płaci o 1 mniej. Wybierz *Rozwój*.
rftg-tutorial-building-marines = Każdy może teraz wyłożyć jedną technologię. Wybierz z ręki *Space Marines*.
rftg-tutorial-building-pay = Kosztuje 2, a z premią 1. *Odrzuć jedną kartę* jako zapłatę. Zostaw sobie Gem World, bo zaraz się przyda.
rftg-tutorial-building-settle = Rywal wybrał Kolonizację, więc ty też możesz wyłożyć świat. Korzystanie z cudzych faz to sedno gry. Wybierz *Gem World*.
rftg-tutorial-building-pay-world = Gem World kosztuje 2. *Odrzuć dowolne dwie karty.*
rftg-tutorial-building-powers = Wyłożona karta daje *zdolności*. Widać je przy lewej krawędzi, obok numeru fazy. Space Marines dodaje 2 Siły Militarnej w fazie III, czyli Kolonizacji.

rftg-tutorial-conquest = Podbój
rftg-tutorial-conquest-red = Czerwony okrąg oznacza *świat militarny*. Za taki się nie płaci, tylko się go podbija, a liczba to jego *obronność*.
rftg-tutorial-conquest-military = Twoja *Siła Militarna* wynosi 2. Za darmo podbijesz więc świat o obronności 2 lub mniejszej. Braku nie da się dopłacić kartami.
rftg-tutorial-conquest-settle = Wybierz *Kolonizację*. W ramach premii dobierzesz kartę po wyłożeniu świata.
rftg-tutorial-conquest-conquer = Rebel Base ma obronność 6, więc jest poza twoim zasięgiem. Podbij *Avian Uplift Race*.
rftg-tutorial-conquest-windfall = Kolorowa otoczka oznacza *świat windfall*. Taki świat zaraz po wyłożeniu dostaje *towar*. Do czego służą towary, pokaże następny rozdział.

rftg-tutorial-goods = Towary
rftg-tutorial-goods-worlds = Okrąg wypełniony kolorem oznacza *świat produkcyjny*. Jeśli jest pusty, dostaje towar w każdej fazie Produkcji.
rftg-tutorial-goods-produce = Wybierz *Produkcję*. Jej premia zapełnia także jeden pusty świat windfall.
rftg-tutorial-goods-full = Każdy z trzech twoich światów ma towar, a drugi się na nim nie zmieści. Towary można *sprzedać* za karty albo *skonsumować* za PZ.
rftg-tutorial-goods-trade = Towar sprzedaje tylko ten, kto wybierze akcję *Konsumpcja: Handel*. To najlepszy sposób na uzupełnienie ręki, więc ją wybierz.
rftg-tutorial-goods-sell = Za niebieski towar dostaniesz 2 karty, za brązowy 3, za zielony 4, a za żółty 5. Sprzedaj *zielony towar*, czyli Geny.
rftg-tutorial-goods-consume = Teraz każdy musi użyć swoich *zdolności konsumpcji*. Earth's Lost Colony zamienia jeden towar na 1 PZ. Nada się każdy z dwóch, więc zatwierdź.
rftg-tutorial-goods-chips = Masz pierwszy *żeton PZ*. Wiele imperiów wygrywa, na zmianę produkując i konsumując.

rftg-tutorial-ending = Koniec gry
rftg-tutorial-ending-twelve = Jest już 9. runda. Gra kończy się po rundzie, w której czyjś układ osiągnie *12 kart*. Ty masz 11.
rftg-tutorial-ending-pool = Kończy się także wtedy, gdy wyczerpie się *pula* żetonów PZ. Na początku jest w niej po 12 na gracza.
rftg-tutorial-ending-six = *Technologia o koszcie 6* ma „?” zamiast PZ, bo punktuje za inne karty twojego układu. Ta daje punkty za technologie.
rftg-tutorial-ending-double = Masz dwa towary, a Tourist World konsumuje dwa za 3 PZ. Podwój to: wybierz akcję *Konsumpcja: ×2 PZ*.
rftg-tutorial-ending-federation = Rywal wybrał Rozwój. Wyłóż *Galactic Federation* jako dwunastą kartę. Zapłacisz za nią całą resztą ręki.
rftg-tutorial-ending-score = Wygrywasz! Wynik to suma PZ z *wyłożonych kart*, *żetonów* i *technologii o koszcie 6*. Naciśnij go w dowolnej chwili, by zobaczyć składniki.

rftg-first-game-round = Wybierz *kartę akcji*. Jej fazę rozegrają wszyscy, a ty dostaniesz premię. Brak ci kart? Eksploruj. Stać cię na którąś? Wybierz Rozwój lub Kolonizację.
rftg-first-game-explore = *Eksploracja:* każdy ogląda kilka nowych kart i zatrzymuje jedną lub dwie. Na początku najlepsze są tanie. Zapłacić można każdą.
rftg-first-game-develop = *Rozwój:* każdy może wyłożyć jedną technologię, czyli kartę z rombem. Możesz też spasować i zachować karty na później.
rftg-first-game-settle = *Kolonizacja:* każdy może wyłożyć jeden świat. Za czarny okrąg płacisz kartami. Czerwony jest darmowy, jeśli masz co najmniej taką Siłę Militarną.
rftg-first-game-military = Dzięki zdolnościom możesz wyłożyć ten świat *na kilka sposobów*. Każdy przycisk podaje koszt jednego z nich.
rftg-first-game-paying = *Płacisz*, odrzucając karty z ręki. Oddaj te, których raczej nie wyłożysz.
rftg-first-game-trade = *Handel:* sprzedajesz jeden towar za karty. Niebieski daje 2, brązowy 3, zielony 4, a żółty 5.
rftg-first-game-consume = *Konsumpcja:* każdy musi użyć zdolności, które zamieniają towary na PZ i karty. Jeśli takich nie masz, towary zostają.
rftg-first-game-produce = *Produkcja:* każdy pusty świat produkcyjny dostaje towar. Kto wybrał tę fazę, zapełnia też jeden świat windfall.
rftg-first-game-hand-limit = Na koniec rundy zostawiasz sobie najwyżej *10 kart*. Resztę odrzuć.
rftg-first-game-scoring = Wypatruj końca gry: układu z *12 kartami* albo pustej *puli PZ*. Od tej chwili punkty są ważniejsze niż zdolności.
