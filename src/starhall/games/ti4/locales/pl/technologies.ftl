### The Polish names and help of the common technologies, in the rulebook's terms. Unit upgrades are in units.ftl.

## Biotic

ti4-name-green = Biotyczna
ti4-help-green = Zielone technologie dają karty akcji, żetony dowodzenia i piechotę. Każda, którą masz, spełnia jedno zielone wymaganie.

ti4-name-neural_motivator = Motywator neuronowy
ti4-help-neural_motivator = W każdej fazie statusu przypadają ci 2 karty akcji zamiast 1.

ti4-name-dacxive_animators = Animatory Dacxive
ti4-help-dacxive_animators = Po każdej wygranej bitwie naziemnej możesz dostawić na tę planetę 1 darmową jednostkę piechoty.

ti4-name-hyper_metabolism = Hipermetabolizm
ti4-help-hyper_metabolism = Każda faza statusu przynosi ci 3 żetony dowodzenia zamiast 2.
ti4-help-hyper_metabolism-printed = W pierwszym wydaniu daje ci w fazie statusu 2 żetony dowodzenia zamiast 1. Każdy i tak dostaje 2, więc nic na tym nie zyskujesz.

ti4-name-x89_bacterial_weapon = Broń bakteriologiczna X-89
ti4-help-x89_bacterial_weapon = W ramach akcji wyczerp tę kartę, by zniszczyć całą piechotę na jednej planecie w układzie, w którym masz statek z Bombardowaniem. Tarcza planetarna przed tym nie chroni.

## Propulsion

ti4-name-blue = Napędowa
ti4-help-blue = Niebieskie technologie pozwalają latać dalej i działać szybciej. Każda, którą masz, spełnia jedno niebieskie wymaganie.

ti4-name-antimass_deflectors = Deflektory antymasy
ti4-help-antimass_deflectors = Pola asteroid stoją przed twoimi statkami otworem: możesz się w nich zatrzymywać i przez nie przelatywać. Każdy rzut działa kosmicznego przeciw twoim jednostkom jest niższy o 1.

ti4-name-gravity_drive = Napęd grawitacyjny
ti4-help-gravity_drive = W każdej twojej akcji taktycznej jeden wybrany statek ma ruch większy o 1.

ti4-name-fleet_logistics = Logistyka floty
ti4-help-fleet_logistics = W każdej swojej turze możesz wykonać drugą akcję. Nie możesz jednak zamiast niej spasować.

ti4-name-light_wave_deflector = Deflektor świetlno-falowy
ti4-help-light_wave_deflector = Statki innych graczy nie zagradzają ci już drogi, więc możesz przelatywać przez ich układy.

## Cybernetic

ti4-name-yellow = Cybernetyczna
ti4-help-yellow = Żółte technologie wspierają produkcję, przerzut wojsk i obronę. Każda, którą masz, spełnia jedno żółte wymaganie.

ti4-name-sarween_tools = Narzędzia Sarween
ti4-help-sarween_tools = Za każdym razem, gdy używasz Produkcji, płacisz łącznie o 1 zasób mniej.

ti4-name-graviton_laser_system = Laser grawitonowy
ti4-help-graviton_laser_system = Przed strzałem z dział kosmicznych możesz wyczerpać tę kartę. Trafienia z tej salwy wolno wtedy przydzielić myśliwcom dopiero, gdy zabraknie innych statków.

ti4-name-transit_diodes = Diody tranzytowe
ti4-help-transit_diodes = Na początku swojej tury możesz wyczerpać tę kartę, by przenieść do 4 swoich jednostek wojsk naziemnych z dowolnych miejsc planszy na dowolne swoje planety.

ti4-name-integrated_economy = Zintegrowana gospodarka
ti4-help-integrated_economy = Po każdym przejęciu planety możesz od razu wyprodukować tam jednostki, płacąc jak zwykle. Ich łączny koszt nie może przekroczyć zasobów tej planety.

## Warfare

ti4-name-red = Wojenna
ti4-help-red = Czerwone technologie zwiększają siłę ognia i odporność twoich wojsk. Każda, którą masz, spełnia jedno czerwone wymaganie.

ti4-name-plasma_scoring = Plazmowa incyzja
ti4-help-plasma_scoring = Przy każdym bombardowaniu i każdej salwie z dział kosmicznych możesz dać jednej ze strzelających jednostek dodatkową kość.

ti4-name-magen_defense_grid = Sieć obronna Magen
ti4-help-magen_defense_grid = Na początku rundy bitwy naziemnej na planecie z twoją działającą tarczą planetarną możesz wyczerpać tę kartę. Przeciwnik traci wtedy rzuty bitwy w tej rundzie.

ti4-name-duranium_armor = Poszycie z duranium
ti4-help-duranium_armor = W każdej rundzie bitwy, po przydzieleniu trafień, naprawiasz jedną ze swoich walczących jednostek. Nie może to być ta, która użyła Wytrzymałości w tej samej rundzie.

ti4-name-assault_cannon = Działo szturmowe
ti4-help-assault_cannon = Jeśli zaczynasz bitwę kosmiczną z co najmniej 3 statkami innymi niż myśliwce, przeciwnik od razu niszczy jeden wybrany przez siebie własny statek. Nie może to być myśliwiec, a Wytrzymałość nie pomaga.
