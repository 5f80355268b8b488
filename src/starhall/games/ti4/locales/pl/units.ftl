### The Polish names and help of Twilight Imperium's units, in the rulebook's terms.

## Unit types

ti4-name-flagship = Okręt flagowy
ti4-help-flagship = Potężny, jedyny w swoim rodzaju statek twojej rasy, z własną zdolnością. Możesz mieć naraz tylko jeden.

ti4-name-war_sun = Słońce wojny
ti4-help-war_sun = Stacja bojowa, którą zbudujesz dopiero po zdobyciu jej technologii. Wyłącza tarcze planetarne innych graczy w swoim układzie.

ti4-name-dreadnought = Pancernik
ti4-help-dreadnought = Ciężki okręt, który potrafi przetrwać trafienie i bombardować planety.

ti4-name-carrier = Transportowiec
ti4-help-carrier = Przewozi twoją piechotę i myśliwce przez Galaktykę, ale słabo walczy.

ti4-name-cruiser = Krążownik
ti4-help-cruiser = Szybki i niedrogi okręt, dobry do wypadów i zajmowania odległych układów.

ti4-name-destroyer = Niszczyciel
ti4-help-destroyer = Tani i szybki okręt eskortowy, który na początku bitwy kosmicznej ostrzeliwuje myśliwce.

ti4-name-fighter = Myśliwiec
ti4-help-fighter = Tani, mały statek, który przyjmuje trafienia za większe. Zajmuje ładowność zamiast miejsca w puli floty.

ti4-name-infantry = Piechota
ti4-help-infantry = Twoje wojska naziemne, które zdobywają planety i ich bronią. W przestrzeni kosmicznej każda jednostka zajmuje 1 punkt ładowności.

ti4-name-pds = PSD
ti4-help-pds = Ta budowla osłania planetę przed bombardowaniem oraz strzela do statków i lądujących wojsk. Na planecie mogą stać dwie.

ti4-name-space_dock = Stocznia kosmiczna
ti4-help-space_dock = Produkuje twoje nowe jednostki, gdy aktywujesz jej układ. Na planecie może stać jedna.

## Units and their upgrades

ti4-name-carrier_1 = Transportowiec I
ti4-help-carrier_1 = Przewozi łącznie do 4 myśliwców i jednostek piechoty.

ti4-name-carrier_2 = Transportowiec II
ti4-help-carrier_2 = Twoje transportowce mają ruch 2 zamiast 1 i ładowność 6 zamiast 4.

ti4-name-cruiser_1 = Krążownik I
ti4-help-cruiser_1 = Ma ruch 2 i trafia przy wyniku 7 lub wyższym, ale niczego nie przewozi.

ti4-name-cruiser_2 = Krążownik II
ti4-help-cruiser_2 = Twoje krążowniki trafiają od 6 zamiast od 7, mają ruch 3 zamiast 2 i zyskują ładowność 1.

ti4-name-destroyer_1 = Niszczyciel I
ti4-help-destroyer_1 = W ostrzale przeciwmyśliwskim rzuca 2 kośćmi, a każdy wynik 9 lub wyższy niszczy myśliwiec.

ti4-name-destroyer_2 = Niszczyciel II
ti4-help-destroyer_2 = Twoje niszczyciele trafiają od 8 zamiast od 9. W ostrzale przeciwmyśliwskim rzucają 3 kośćmi i trafiają od 6.

ti4-name-dreadnought_1 = Pancernik I
ti4-help-dreadnought_1 = Trafia od 5, zarówno w bitwie, jak i przy bombardowaniu. Ma Wytrzymałość i przewozi 1 jednostkę.

ti4-name-dreadnought_2 = Pancernik II
ti4-help-dreadnought_2 = Twoje pancerniki mają ruch 2 zamiast 1 i są odporne na kartę „Bezpośrednie trafienie”.

ti4-name-fighter_1 = Myśliwiec I
ti4-help-fighter_1 = Za 1 zasób dostajesz dwa. Nie poruszają się samodzielnie, więc musi je przewieźć inny statek.

ti4-name-fighter_2 = Myśliwiec II
ti4-help-fighter_2 = Twoje myśliwce trafiają od 8 zamiast od 9 i mogą latać samodzielnie, z ruchem 2. Każdy, dla którego zabraknie ładowności, zajmuje miejsce w puli floty.

ti4-name-infantry_1 = Piechota I
ti4-help-infantry_1 = Za 1 zasób dostajesz dwie jednostki. W bitwie naziemnej trafiają od 8.

ti4-name-infantry_2 = Piechota II
ti4-help-infantry_2 = Twoja piechota trafia od 7 zamiast od 8. Za każdą zniszczoną jednostkę rzuć kością: przy wyniku 6 lub wyższym wróci ona na początku twojej następnej tury na twoją planetę w twoim układzie macierzystym.

ti4-name-pds_1 = PSD I
ti4-help-pds_1 = Osłania swoją planetę przed bombardowaniem i ma działo kosmiczne, które trafia od 6.

ti4-name-pds_2 = PSD II
ti4-help-pds_2 = Twoje PSD trafiają od 5 zamiast od 6. Mogą też strzelać do statków w sąsiednich układach, nawet przez tunele czasoprzestrzenne.

ti4-name-space_dock_1 = Stocznia kosmiczna I
ti4-help-space_dock_1 = Produkuje naraz o 2 jednostki więcej, niż jej planeta ma zasobów. Do 3 twoich myśliwców w jej układzie nie zajmuje ładowności.

ti4-name-space_dock_2 = Stocznia kosmiczna II
ti4-help-space_dock_2 = Każda twoja stocznia produkuje naraz o 4 jednostki więcej (zamiast o 2), niż jej planeta ma zasobów. Do 3 twoich myśliwców w jej układzie nadal nie zajmuje ładowności.

## Unit abilities

ti4-name-anti_fighter_barrage = Ostrzał przeciwmyśliwski
ti4-help-anti_fighter_barrage = W pierwszej rundzie bitwy kosmicznej ta jednostka strzela jeszcze przed rzutami bitwy. Każde trafienie niszczy jeden myśliwiec przeciwnika.

ti4-name-bombardment = Bombardowanie
ti4-help-bombardment = Zanim twoje wojska wylądują, ta jednostka może ostrzelać jedną planetę w aktywnym układzie. Każde trafienie niszczy tam jedną jednostkę wojsk naziemnych obrońcy.

ti4-name-planetary_shield = Tarcza planetarna
ti4-help-planetary_shield = Planety, na której stoi ta jednostka, nie można bombardować. Słońce wojny innego gracza w tym układzie wyłącza tarczę.

ti4-name-production = Produkcja
ti4-help-production = Na koniec swojej akcji taktycznej w układzie tej jednostki możesz kupić najwyżej tyle jednostek, ile wynosi ta wartość. Nie wyprodukujesz statków, dopóki są tam statki innego gracza.

ti4-name-space_cannon = Działo kosmiczne
ti4-help-space_cannon = Po kroku ruchu w swoim układzie ta jednostka może ostrzelać statki aktywnego gracza, a w twojej turze statki jednego z rywali. Może też strzelać do wojsk lądujących na jej planecie.

ti4-name-sustain_damage = Wytrzymałość
ti4-help-sustain_damage = Ta jednostka może anulować jedno trafienie, ulegając uszkodzeniu. Walczy dalej z pełną siłą, ale kolejne trafienie anuluje dopiero po naprawie, zwykle w fazie statusu.
