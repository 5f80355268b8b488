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

## The Arborec

ti4-name-arborec = Arborec
ti4-short-arborec = Arborec
ti4-help-arborec = Jesteś jedną ogromną rośliną, a twoja piechota buduje nowe jednostki wszędzie, gdzie stoi. Zaczynasz powoli, więc najpierw zapuść korzenie: oddział wojowników to wędrująca stocznia.

ti4-name-mitosis = Mitoza
ti4-help-mitosis = Twoje stocznie nie mogą produkować piechoty. Na początku każdej fazy statusu na jednej z twoich planet wyrasta 1 darmowa jednostka piechoty.

ti4-name-duha_menaimon = Duha Menaimon
ti4-help-duha_menaimon = Po aktywowaniu układu, w którym ten statek już jest, możesz wyprodukować tam do 5 jednostek, płacąc jak zwykle. „Narzędzia Sarween” nie dają na nie zniżki.

ti4-name-letani_warrior_1 = Wojownik Letani I
ti4-help-letani_warrior_1 = Każda twoja jednostka piechoty ma Produkcję 1. Wartości w jednym układzie się sumują, więc dwie zbudują parę myśliwców lub jednostek piechoty.

ti4-name-letani_warrior_2 = Wojownik Letani II
ti4-help-letani_warrior_2 = Twoja piechota trafia od 7 zamiast od 8, a każda jej jednostka ma Produkcję 2. Za każdą zniszczoną jednostkę rzuć kością: przy wyniku 6 lub wyższym wróci ona na początku twojej następnej tury na twoją planetę w twoim układzie macierzystym.

ti4-name-bioplasmosis = Bioplazmoza
ti4-help-bioplasmosis = Na koniec fazy statusu dowolna twoja piechota może przejść między twoimi planetami: każda jednostka w obrębie swojego układu albo do sąsiedniego.

## The Ghosts of Creuss

ti4-name-creuss = Duchy Creussów
ti4-short-creuss = Creussowie
ti4-help-creuss = Twój dom leży poza Galaktyką, a każdy tunel czasoprzestrzenny to twoje drzwi frontowe. Zjawiaj się tam, gdzie nikt się ciebie nie spodziewa, i znikaj, zanim odpowie.

ti4-name-quantum_entanglement = Splątanie kwantowe
ti4-help-quantum_entanglement = Dla ciebie każdy układ z tunelem alfa lub beta sąsiaduje ze wszystkimi pozostałymi takimi układami. Żadna karta ci tego nie odbierze.

ti4-name-slipstream = Prąd nadprzestrzenny
ti4-help-slipstream = W twoich akcjach taktycznych statki, które wyruszają z twojego układu macierzystego albo z układu z tunelem alfa lub beta, mają ruch większy o 1.

ti4-name-creuss_gate = Wrota Creussów
ti4-help-creuss_gate = Wrota leżą tam, gdzie byłby twój układ macierzysty, ale nim nie są. Twój prawdziwy dom leży poza mapą i łączą go z Wrotami tunele delta.

ti4-name-hil_colish = Hil Colish
ti4-help-hil_colish = W jego układzie jest tunel delta, z którego może korzystać każdy. Ten statek może ruszyć przed resztą twojej floty albo po niej.

ti4-name-dimensional_splicer = Spajacz wymiarów
ti4-help-dimensional_splicer = Na początku twojej bitwy kosmicznej w układzie z tunelem czasoprzestrzennym możesz zadać 1 trafienie wybranemu statkowi przeciwnika.

ti4-name-wormhole_generator = Generator tuneli
ti4-help-wormhole_generator = Na początku każdej fazy statusu połóż lub przenieś swój żeton tunelu alfa albo beta. Trafia on do układu z twoją planetą albo do dowolnego układu niemacierzystego bez cudzych statków.

## The L1Z1X Mindnet

ti4-name-l1z1x = Sieć Umysłów L1Z1X
ti4-short-l1z1x = L1Z1X
ti4-help-l1z1x = Twoje cyborgi idą po tron z najlepszymi pancernikami w Galaktyce. Bombarduj planety aż do skutku i zatrzymuj wszystko, co na nich zbudowano.

ti4-name-assimilate = Asymilacja
ti4-help-assimilate = Gdy przejmujesz planetę, stojące na niej stocznie i PSD nie giną, lecz zastępujesz je własnymi. Taka stocznia może produkować jeszcze w tej samej akcji.

ti4-name-harrow = Nękanie
ti4-help-harrow = Na koniec każdej rundy bitwy naziemnej twoje statki w aktywnym układzie mogą zbombardować wojska przeciwnika na tej planecie. Tarcza planetarna to uniemożliwia.
ti4-help-harrow-printed = Po każdej rundzie bitwy naziemnej twoje statki w aktywnym układzie mogą zbombardować wojska przeciwnika na tej planecie. Tarcza planetarna to uniemożliwia.

ti4-name-l1z1x_001 = { "[0.0.1]" }
ti4-help-l1z1x_001 = W bitwie kosmicznej w jego układzie trafienia tego statku i twoich pancerników wolno przydzielić myśliwcom dopiero, gdy zabraknie innych statków.

ti4-name-super_dreadnought_1 = Superpancernik I
ti4-help-super_dreadnought_1 = Twój pancernik przewozi 2 jednostki, podczas gdy zwykły tylko 1.

ti4-name-super_dreadnought_2 = Superpancernik II
ti4-help-super_dreadnought_2 = Twoje pancerniki trafiają od 4 zamiast od 5, zarówno w bitwie, jak i przy bombardowaniu. Mają ruch 2 zamiast 1 i są odporne na kartę „Bezpośrednie trafienie”.

ti4-name-inheritance_systems = Systemy dziedziczenia
ti4-help-inheritance_systems = Opracowując technologię, możesz wyczerpać tę kartę i zapłacić 2 zasoby, by pominąć wszystkie jej wymagania. To osobna opłata, niezależna od innych kosztów.

## The Mentak Coalition

ti4-name-mentak = Koalicja Mentaków
ti4-short-mentak = Mentakowie
ti4-help-mentak = Twoi piraci strzelają pierwsi i ściągają haracz z sąsiadów. Rozsyłaj szybkie krążowniki, bo każdy nowy sąsiad to nowa sakiewka.

ti4-name-ambush = Zasadzka
ti4-help-ambush = Na początku bitwy kosmicznej do 2 twoich krążowników lub niszczycieli może rzucić po jednej kości na swoją wartość walki, bez modyfikatorów. Przeciwnik od razu przydziela te trafienia.

ti4-name-pillage = Grabież
ti4-help-pillage = Gdy sąsiad zyska dobra albo zawrze transakcję i ma wtedy co najmniej 3 dobra, możesz zabrać mu 1 dobro lub 1 towar.

ti4-name-fourth_moon = Czwarty Księżyc
ti4-help-fourth_moon = Statki innych graczy w jego układzie nie mogą używać Wytrzymałości.

ti4-name-salvage_operations = Odzysk wraków
ti4-help-salvage_operations = Po każdej wygranej lub przegranej bitwie kosmicznej dostajesz 1 dobro. Po wygranej możesz też kupić w tym układzie jeden statek takiego typu, jaki straciła w niej któraś ze stron.

ti4-name-mirror_computing = Obliczenia lustrzane
ti4-help-mirror_computing = Każde dobro, które wydajesz jako zasoby lub wpływy, jest warte 2. Koszty podane w dobrach się nie zmieniają.

## The Embers of Muaat

ti4-name-muaat = Żar Muaatów
ti4-short-muaat = Muaatowie
ti4-help-muaat = Zaczynasz grę ze słońcem wojny i prawie niczym więcej. Niech sam jego cień zjednuje ci planety i przysługi, ale nigdy nie zostawiaj go bez eskorty.

ti4-name-star_forge = Gwiezdna kuźnia
ti4-help-star_forge = W ramach akcji wydaj żeton z puli strategii, a do jednego z twoich słońc wojny dołączy darmowy niszczyciel albo 2 darmowe myśliwce.

ti4-name-gashlai_physiology = Fizjologia Gashlai
ti4-help-gashlai_physiology = Twoje statki mogą przelatywać przez supernowe, choć nie mogą się w nich zatrzymać.

ti4-name-the_inferno = Inferno
ti4-help-the_inferno = W ramach akcji wydaj żeton z puli strategii, a do tego statku dołączy darmowy krążownik.

ti4-name-prototype_war_sun_1 = Prototyp słońca wojny I
ti4-help-prototype_war_sun_1 = Możesz budować słońca wojny od początku gry, ale mają one tylko ruch 1. Każde wyłącza tarcze planetarne innych graczy w swoim układzie.

ti4-name-prototype_war_sun_2 = Prototyp słońca wojny II
ti4-help-prototype_war_sun_2 = Twoje słońca wojny kosztują 10 zamiast 12 i mają ruch 3 zamiast 1.

ti4-name-magmus_reactor = Reaktor Magmus
ti4-help-magmus_reactor = Twoje statki mogą zatrzymywać się w supernowych. Dostajesz 1 dobro po użyciu Produkcji w układzie, w którym było już słońce wojny albo który sąsiaduje z supernową.

## The Naalu Collective

ti4-name-naalu = Kolektyw Naalu
ti4-short-naalu = Naalu
ti4-help-naalu = Twoje telepatki zawsze działają pierwsze i wymykają się z bitew, których nie chcą. Zapełnij transportowce świetnymi myśliwcami i wygraj wyścig po ostatni punkt.

ti4-name-telepathic = Telepatia
ti4-help-telepathic = W każdej rundzie masz inicjatywę 0, bez względu na swoją kartę strategii.

ti4-name-foresight = Przeczucie
ti4-help-foresight = Gdy inny gracz przemieści statki do układu, w którym masz statek, możesz położyć żeton z puli strategii w sąsiednim układzie bez cudzych statków. Twoje statki odlatują tam z tym, co zdołają zabrać.

ti4-name-matriarch = Matriarchini
ti4-help-matriarch = Podczas inwazji w jego układzie twoje myśliwce mogą lądować i walczyć jak wojska naziemne. Na koniec bitwy wracają w przestrzeń kosmiczną, więc same nie zdobędą planety.
ti4-help-matriarch-printed = Podczas inwazji w jego układzie twoje myśliwce mogą lądować i walczyć jak wojska naziemne. Po bitwie wracają w przestrzeń kosmiczną, więc same nie zdobędą planety.

ti4-name-hybrid_crystal_fighter_1 = Kryształowy myśliwiec I
ti4-help-hybrid_crystal_fighter_1 = Twoje myśliwce trafiają od 8, podczas gdy zwykłe dopiero od 9.

ti4-name-hybrid_crystal_fighter_2 = Kryształowy myśliwiec II
ti4-help-hybrid_crystal_fighter_2 = Twoje myśliwce trafiają od 7 zamiast od 8 i mogą latać samodzielnie, z ruchem 2. Każdy, dla którego zabraknie ładowności, zajmuje pół miejsca w puli floty.

ti4-name-neuroglaive = Neuroglewia
ti4-help-neuroglaive = Za każdym razem, gdy inny gracz aktywuje układ, w którym masz statek, traci on żeton z puli floty.

## The Nekro Virus

ti4-name-nekro = Wirus Nekro
ti4-short-nekro = Nekro
ti4-help-nekro = Nie prowadzisz badań ani nie głosujesz: bierzesz to, co wiedzą inni. Wszczynaj wiele drobnych bitew i kopiuj najlepsze technologie przy stole, nawet te należące do innych ras.

ti4-name-galactic_threat = Galaktyczne zagrożenie
ti4-help-galactic_threat = Nigdy nie głosujesz. Raz na fazę polityki możesz przewidzieć wynik właśnie odkrytego zagadnienia. Jeśli trafisz, kopiujesz technologię gracza, który głosował na ten wynik.

ti4-name-technological_singularity = Osobliwość technologiczna
ti4-help-technological_singularity = Raz na bitwę, po zniszczeniu jednostki przeciwnika, możesz skopiować jedną z jego technologii. Nie musisz spełniać jej wymagań, a działa ona od razu.

ti4-name-propagation = Namnażanie
ti4-help-propagation = Nie możesz opracowywać technologii. Zamiast każdej z nich, po opłaceniu zwykłego kosztu, dostajesz 3 żetony dowodzenia.

ti4-name-the_alastor = Alastor
ti4-help-the_alastor = Na początku bitwy kosmicznej w jego układzie dowolne twoje wojska naziemne, nawet te na planetach, mogą dołączyć do niej jako statki.

ti4-name-valefar_assimilator_x = Asymilator Valefar X
ti4-help-valefar_assimilator_x = Zamiast skopiować technologię gracza, możesz położyć żeton X na jednej z jego technologii rasowych, na której nie ma żetonu asymilatora. Ta karta działa jak tamta technologia, dopóki nie przeniesiesz żetonu.

ti4-name-valefar_assimilator_y = Asymilator Valefar Y
ti4-help-valefar_assimilator_y = Zamiast skopiować technologię gracza, możesz położyć żeton Y na jednej z jego technologii rasowych, na której nie ma żetonu asymilatora. Ta karta działa jak tamta technologia, dopóki nie przeniesiesz żetonu.

## The Clan of Saar

ti4-name-saar = Klan Saarów
ti4-short-saar = Saarowie
ti4-help-saar = Twoi koczownicy wożą stocznie ze sobą i nie potrzebują domu. Przetaczaj się przez Galaktykę jedną wielką flotą, a każda zdobyta planeta opłaci następną.

ti4-name-scavenge = Zbieractwo
ti4-help-scavenge = Dostajesz 1 dobro za każdą przejętą planetę.

ti4-name-nomadic = Koczownicy
ti4-help-nomadic = Możesz realizować cele, nawet jeśli nie kontrolujesz swoich planet macierzystych.

ti4-name-son_of_ragh = Syn Ragha
ti4-help-son_of_ragh = W ostrzale przeciwmyśliwskim rzuca 4 kośćmi i trafia od 6.

ti4-name-floating_factory_1 = Latająca fabryka I
ti4-help-floating_factory_1 = Twoja stocznia unosi się w przestrzeni kosmicznej: ma ruch 1, ładowność 4 i Produkcję 5. Nie przyjmuje trafień i nie zajmuje miejsca w puli floty, ale blokada ją niszczy.

ti4-name-floating_factory_2 = Latająca fabryka II
ti4-help-floating_factory_2 = Twoje stocznie mają ruch 2, ładowność 5 i Produkcję 7. Blokada nadal je niszczy.

ti4-name-chaos_mapping = Mapowanie chaosu
ti4-help-chaos_mapping = Inni gracze nie mogą aktywować pola asteroid, w którym masz statek. Na początku każdej swojej tury możesz kupić jedną jednostkę w układzie, w którym masz jednostkę z Produkcją.

## The Winnu

ti4-name-winnu = Winnu
ti4-short-winnu = Winnu
ti4-help-winnu = Uważasz, że Mecatol Rex należy ci się z urodzenia, a namiestnicy są tego samego zdania. Dotrzyj tam przed innymi, od razu się umocnij i zamieniaj to na punkty.

ti4-name-blood_ties = Więzy krwi
ti4-help-blood_ties = Usunięcie namiestników nie kosztuje cię wpływów. Nadal musisz wylądować na Mecatol Rex.

ti4-name-reclamation = Odzyskanie
ti4-help-reclamation = Po akcji taktycznej, w której przejmujesz Mecatol Rex, możesz postawić tam darmową stocznię kosmiczną i darmowy PSD.

ti4-name-salai_sai_corian = Salai Sai Corian
ti4-help-salai_sai_corian = Rzuca jedną kością bitwy za każdy statek przeciwnika inny niż myśliwiec, więc przeciw samym myśliwcom nie rzuca wcale.

ti4-name-hegemonic_trade_policy = Hegemonia handlowa
ti4-help-hegemonic_trade_policy = Używając Produkcji, możesz wyczerpać tę kartę, by na czas tej produkcji zamienić miejscami zasoby i wpływy jednej ze swoich planet. Stocznia na tej planecie korzysta z nowej wartości.
ti4-help-hegemonic_trade_policy-printed = Używając Produkcji, możesz wyczerpać tę kartę, by do końca tury zamienić miejscami zasoby i wpływy jednej ze swoich planet. Stocznia na tej planecie korzysta z nowej wartości.

ti4-name-lazax_gate_folding = Wrota Lazaxów
ti4-help-lazax_gate_folding = Dopóki Mecatol Rex nie jest twoja, podczas twoich akcji taktycznych jej układ ma tunele alfa i beta. Gdy jest twoja, możesz w ramach akcji wyczerpać tę kartę, by dostawić tam 1 darmową jednostkę piechoty.

## The Yin Brotherhood

ti4-name-yin = Bractwo Yin
ti4-short-yin = Yin
ti4-help-yin = Twoi fanatycy nawracają wrogich żołnierzy i chętnie oddają życie. Wymieniaj tanie statki na drogie i spraw, by żaden atak na ciebie się nie opłacał.

ti4-name-indoctrination = Indoktrynacja
ti4-help-indoctrination = Na początku bitwy naziemnej możesz zapłacić 2 punkty wpływów, by zastąpić jedną jednostkę piechoty przeciwnika własną.

ti4-name-devotion = Poświęcenie
ti4-help-devotion = Po rundzie bitwy kosmicznej możesz zniszczyć swój krążownik lub niszczyciel w aktywnym układzie, by zadać 1 trafienie wybranemu statkowi przeciwnika w tym układzie.
ti4-help-devotion-printed = Po rundzie bitwy kosmicznej możesz zniszczyć swój krążownik lub niszczyciel, by zadać 1 trafienie wybranemu statkowi przeciwnika.

ti4-name-van_hauge = Van Hauge
ti4-help-van_hauge = Gdy ten statek zostaje zniszczony, giną też wszystkie pozostałe statki w jego układzie, także twoje.

ti4-name-impulse_core = Rdzeń impulsowy
ti4-help-impulse_core = Na początku bitwy kosmicznej możesz zniszczyć w niej swój krążownik lub niszczyciel, by zadać 1 trafienie. Przeciwnik przydziela je sam, w miarę możliwości statkowi innemu niż myśliwiec.

ti4-name-yin_spinner = Wirówka Yin
ti4-help-yin_spinner = Po każdym użyciu Produkcji na jedną z twoich planet w tym układzie trafia 1 darmowa jednostka piechoty.

## The Yssaril Tribes

ti4-name-yssaril = Plemiona Yssarilów
ti4-short-yssaril = Yssarilowie
ti4-help-yssaril = Twoi szpiedzy mają więcej kart akcji niż ktokolwiek i zawsze mogą poczekać. Graj na zwłokę, aż inni spasują, a potem uderz tam, gdzie nikt nie zdoła odpowiedzieć.

ti4-name-stall_tactics = Gra na zwłokę
ti4-help-stall_tactics = W ramach akcji odrzuć jedną ze swoich kart akcji i nie rób nic więcej.

ti4-name-scheming = Knowania
ti4-help-scheming = Za każdym razem, gdy dobierasz karty akcji, dobierz o 1 więcej, a potem odrzuć dowolną kartę z ręki.

ti4-name-crafty = Przebiegli
ti4-help-crafty = Możesz mieć dowolnie wiele kart akcji. Żadna karta ci tego nie odbierze.

ti4-name-ysia_yssrila = Y'sia Y'ssrila
ti4-help-ysia_yssrila = Ma ruch 2 i może przelatywać przez układy ze statkami innych graczy.

ti4-name-transparasteel_plating = Poszycie z transpastali
ti4-help-transparasteel_plating = Podczas twoich tur gracze, którzy spasowali, nie mogą zagrywać kart akcji.

ti4-name-mageon_implants = Implanty Mageon
ti4-help-mageon_implants = W ramach akcji wyczerp tę kartę, by obejrzeć karty akcji innego gracza i zabrać mu wybraną.
