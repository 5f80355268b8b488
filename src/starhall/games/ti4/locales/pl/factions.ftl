### The Polish names and help of the factions, with their abilities, flagships, units and technologies.

## The Emirates of Hacan

ti4-name-hacan = Emiraty Hakanów
ti4-short-hacan = Hakanie
ti4-help-hacan = Prowadzisz kupców Galaktyki: masz najwięcej towarów i możesz handlować z każdym. Zawieraj umowy, bogać się i kupuj to, o co inni muszą walczyć.

ti4-name-masters_of_trade = Mistrzowie handlu
ti4-help-masters_of_trade = Zdolność drugorzędna „Handlu” nie kosztuje cię żetonu dowodzenia.

ti4-name-guild_ships = Statki gildii
ti4-help-guild_ships = Możesz zawierać transakcje z każdym graczem, nie tylko z sąsiadami.

ti4-name-arbiters = Arbitrzy
ti4-help-arbiters = W twoich transakcjach obie strony mogą przekazywać także karty akcji.

ti4-name-wrath_of_kenara = Gniew Kenary
ti4-help-wrath_of_kenara = W bitwie kosmicznej w układzie tego statku możesz zapłacić 1 dobro, by podnieść wynik swojej właśnie rzuconej kości o 1. Każdą kość możesz tak poprawić raz.

ti4-name-production_biomes = Biomy produkcyjne
ti4-help-production_biomes = W ramach akcji wyczerp tę kartę i wydaj żeton z puli strategii. Dostajesz 4 dobra, a wybrany przez ciebie inny gracz dostaje 2.

ti4-name-quantum_datahub_node = Kwantowy węzeł danych
ti4-help-quantum_datahub_node = Na koniec fazy strategii możesz wydać żeton z puli strategii i zapłacić innemu graczowi 3 dobra. Wymieniasz się z nim wtedy jedną kartą strategii i to ty wskazujesz obie karty.

## The Universities of Jol-Nar

ti4-name-jol_nar = Uniwersytety Jol-Nar
ti4-short-jol_nar = Jol-Nar
ti4-help-jol_nar = Twoi uczeni zaczynają z czterema technologiami i opracowują nowe szybciej niż ktokolwiek, ale kiepsko walczą. Unikaj wojen, dopóki nie nadrobisz tego ulepszeniami.

ti4-name-fragile = Delikatni
ti4-help-fragile = Wszystkie twoje rzuty bitwy są niższe o 1.

ti4-name-brilliant = Błyskotliwi
ti4-help-brilliant = Gdy płacisz żetonem za zdolność drugorzędną „Technologii”, możesz zamiast niej użyć podstawowej: opracowujesz jedną technologię za darmo, a drugą za 6 zasobów.

ti4-name-analytical = Dociekliwi
ti4-help-analytical = Opracowując technologię, możesz pominąć jedno jej wymaganie. Nie dotyczy to ulepszeń jednostek.

ti4-name-jns_hylarim = J.N.S. Hylarim
ti4-help-jns_hylarim = Każda kość tego statku, na której w rzucie bitwy wypadnie 9 lub 10 (przed modyfikatorami), daje 2 dodatkowe trafienia.

ti4-name-e_res_siphons = Syfony E-Res
ti4-help-e_res_siphons = Dostajesz 4 dobra za każdym razem, gdy inny gracz aktywuje układ, w którym masz statek.

ti4-name-spatial_conduit_cylinder = Cylinder tunelu przestrzennego
ti4-help-spatial_conduit_cylinder = Po aktywowaniu układu, w którym masz jednostkę, możesz wyczerpać tę kartę. Na czas tej akcji sąsiaduje on z każdym innym układem z twoimi jednostkami.

## The Barony of Letnev

ti4-name-letnev = Baronia Letnev
ti4-short-letnev = Letnev
ti4-help-letnev = Wystawiasz największe floty w Galaktyce, a opłaca je bogaty układ macierzysty. Buduj ciężkie okręty i trzymaj kilka dóbr na przerzuty w ważnych bitwach.

ti4-name-munitions_reserves = Zapasy amunicji
ti4-help-munitions_reserves = Na początku każdej rundy bitwy kosmicznej możesz zapłacić 2 dobra. W tej rundzie wolno ci wtedy raz przerzucić dowolne swoje kości.

ti4-name-armada = Armada
ti4-help-armada = W każdym układzie możesz mieć o 2 statki więcej, niż wynika z twojej puli floty.

ti4-name-arc_secundus = Arc Secundus
ti4-help-arc_secundus = Wyłącza tarcze planetarne innych graczy w swoim układzie. Naprawia się na początku każdej rundy bitwy kosmicznej, w której walczy.

ti4-name-l4_disruptors = Zakłócacze L4
ti4-help-l4_disruptors = Działa kosmiczne nie mogą strzelać do twoich wojsk podczas inwazji. Nadal mogą ostrzelać twoje statki po ruchu.

ti4-name-non_euclidean_shielding = Osłony nieeuklidesowe
ti4-help-non_euclidean_shielding = Każda twoja jednostka, która używa Wytrzymałości, pochłania 2 trafienia zamiast 1.

## Sardakk N'orr

ti4-name-sardakk = Sardakk N'orr
ti4-short-sardakk = Sardakk
ti4-help-sardakk = Twoi wojownicy biją mocniej niż ktokolwiek, w kosmosie i na lądzie, ale zaczynasz bez technologii. Śmiało zajmuj planety i trzymaj sąsiadów w szachu.

ti4-name-unrelenting = Nieustępliwi
ti4-help-unrelenting = Wszystkie twoje rzuty bitwy są wyższe o 1.

ti4-name-cmorran_norr = C'morran N'orr
ti4-help-cmorran_norr = Pozostałe twoje statki w jego układzie dodają 1 do swoich rzutów bitwy.

ti4-name-exotrireme_1 = Egzotrirema I
ti4-help-exotrireme_1 = Twój pancernik wyjątkowo skutecznie bombarduje: rzuca 2 kośćmi i trafia od 4.

ti4-name-exotrireme_2 = Egzotrirema II
ti4-help-exotrireme_2 = Twoje pancerniki mają ruch 2 zamiast 1 i są odporne na kartę „Bezpośrednie trafienie”. Po rundzie bitwy kosmicznej możesz poświęcić jeden z nich, by zniszczyć do 2 wybranych statków przeciwnika w tym układzie.

ti4-name-valkyrie_particle_weave = Splot cząsteczkowy Walkiria
ti4-help-valkyrie_particle_weave = W każdej rundzie bitwy naziemnej, w której przeciwnik wyrzuci choć jedno trafienie, zadajesz 1 dodatkowe trafienie.

## The Federation of Sol

ti4-name-sol = Federacja Sol
ti4-short-sol = Sol
ti4-help-sol = Masz najlepszą piechotę, pojemne transportowce i dodatkowy żeton dowodzenia co rundę. Szybko zajmuj planety i okopuj się na nich, a rywale nieprędko je odbiją.

ti4-name-orbital_drop = Desant orbitalny
ti4-help-orbital_drop = W ramach akcji wydaj żeton z puli strategii, a na jednej z twoich planet wylądują 2 darmowe jednostki piechoty.

ti4-name-versatile = Wszechstronni
ti4-help-versatile = Każda faza statusu przynosi ci 1 dodatkowy żeton dowodzenia.

ti4-name-genesis = Genesis
ti4-help-genesis = Przewozi do 12 jednostek. Na koniec każdej fazy statusu dołącza do niego w przestrzeni kosmicznej 1 darmowa jednostka piechoty.

ti4-name-advanced_carrier_1 = Zaawansowany transportowiec I
ti4-help-advanced_carrier_1 = Twój transportowiec mieści 6 jednostek, podczas gdy zwykły tylko 4.

ti4-name-advanced_carrier_2 = Zaawansowany transportowiec II
ti4-help-advanced_carrier_2 = Twoje transportowce mają ruch 2 zamiast 1, ładowność 8 zamiast 6 i zyskują Wytrzymałość.

ti4-name-spec_ops_1 = Siły specjalne I
ti4-help-spec_ops_1 = Twoja piechota trafia od 7, podczas gdy zwykła dopiero od 8.

ti4-name-spec_ops_2 = Siły specjalne II
ti4-help-spec_ops_2 = Twoja piechota trafia od 6 zamiast od 7. Za każdą zniszczoną jednostkę rzuć kością: przy wyniku 5 lub wyższym wróci ona na początku twojej następnej tury na twoją planetę w twoim układzie macierzystym.

## The Xxcha Kingdom

ti4-name-xxcha = Królestwo Xxcha
ti4-short-xxcha = Xxcha
ti4-help-xxcha = Twoi cierpliwi dyplomaci zdobywają planety bez jednego strzału i utrącają niewygodne zagadnienia. Schroń się za działami kosmicznymi i wygrywaj w Radzie.

ti4-name-peace_accords = Traktaty pokojowe
ti4-help-peace_accords = Po użyciu dowolnej zdolności „Dyplomacji” możesz przejąć planetę bez jednostek, leżącą w układzie z twoją planetą lub w sąsiednim. Dostajesz ją wyczerpaną i nie może to być Mecatol Rex.

ti4-name-quash = Utrącenie
ti4-help-quash = Gdy zagadnienie zostaje odkryte, możesz wydać żeton z puli strategii, by je odrzucić. Zastępuje je następne z talii.

ti4-name-loncara_ssodu = Loncara Ssodu
ti4-help-loncara_ssodu = Jego działo kosmiczne strzela 3 kośćmi i trafia od 5. Dosięga też statków w sąsiednich układach, nawet przez tunele czasoprzestrzenne.

ti4-name-instinct_training = Trening instynktu
ti4-help-instinct_training = Gdy inny gracz zagrywa kartę akcji, możesz wyczerpać tę kartę i wydać żeton z puli strategii. Jego karta zostaje odrzucona bez efektu.

ti4-name-nullification_field = Pole neutralizujące
ti4-help-nullification_field = Gdy inny gracz aktywuje układ, w którym masz statek, możesz wyczerpać tę kartę i wydać żeton z puli strategii. Jego tura natychmiast się kończy, a jego żeton zostaje na planszy.
