### The objectives in Polish, in the rulebook's terms.

## Stage I

ti4-name-corner_the_market = Opanuj rynek
ti4-help-corner_the_market = Kontroluj co najmniej 4 planety o wspólnej cesze: same kulturowe, niegościnne albo przemysłowe.

ti4-name-develop_weaponry = Rozwiń uzbrojenie
ti4-help-develop_weaponry = Miej technologie ulepszeń co najmniej 2 rodzajów jednostek.

ti4-name-diversify_research = Poszerz badania
ti4-help-diversify_research = Miej co najmniej 2 technologie jednego koloru i 2 innego.

ti4-name-erect_a_monument = Wznieś pomnik
ti4-help-erect_a_monument = Zapłać 8 zasobów, realizując ten cel. Możesz płacić także dobrami.

ti4-name-expand_borders = Rozszerz granice
ti4-help-expand_borders = Kontroluj co najmniej 6 planet leżących poza wszystkimi układami macierzystymi.

ti4-name-found_research_outposts = Załóż placówki badawcze
ti4-help-found_research_outposts = Kontroluj co najmniej 3 planety ze specjalizacją technologiczną, w dowolnych kolorach.

ti4-name-intimidate_council = Zastrasz Radę
ti4-help-intimidate_council = Miej statki w co najmniej 2 układach sąsiadujących z układem Mecatol Rex.

ti4-name-lead_from_the_front = Dowódź z pierwszej linii
ti4-help-lead_from_the_front = Zapłać 3 żetony dowodzenia, realizując ten cel. Weź je z pul taktyki i strategii, w dowolnej proporcji.

ti4-name-negotiate_trade_routes = Wynegocjuj szlaki handlowe
ti4-help-negotiate_trade_routes = Zapłać 5 dóbr, realizując ten cel.

ti4-name-sway_the_council = Przekonaj Radę
ti4-help-sway_the_council = Zapłać 8 punktów wpływów, realizując ten cel. Możesz płacić także dobrami.

## Stage II

ti4-name-centralize_galactic_trade = Scentralizuj galaktyczny handel
ti4-help-centralize_galactic_trade = Zapłać 10 dóbr, realizując ten cel.

ti4-name-conquer_the_weak = Podbij słabych
ti4-help-conquer_the_weak = Kontroluj co najmniej jedną z planet macierzystych innego gracza.

ti4-name-form_galactic_brain_trust = Stwórz galaktyczny trust mózgów
ti4-help-form_galactic_brain_trust = Kontroluj co najmniej 5 planet ze specjalizacją technologiczną, w dowolnych kolorach.

ti4-name-found_a_golden_age = Zapoczątkuj złoty wiek
ti4-help-found_a_golden_age = Zapłać 16 zasobów, realizując ten cel. Możesz płacić także dobrami.

ti4-name-galvanize_the_people = Porwij tłumy
ti4-help-galvanize_the_people = Zapłać 6 żetonów dowodzenia, realizując ten cel. Weź je z pul taktyki i strategii, w dowolnej proporcji.

ti4-name-manipulate_galactic_law = Nagnij galaktyczne prawo
ti4-help-manipulate_galactic_law = Zapłać 16 punktów wpływów, realizując ten cel. Możesz płacić także dobrami.

ti4-name-master_the_sciences = Opanuj nauki
ti4-help-master_the_sciences = Miej co najmniej po 2 technologie każdego koloru: zielone, niebieskie, żółte i czerwone.

ti4-name-revolutionize_warfare = Zrewolucjonizuj sztukę wojenną
ti4-help-revolutionize_warfare = Miej technologie ulepszeń co najmniej 3 rodzajów jednostek.

ti4-name-subdue_the_galaxy = Ujarzmij Galaktykę
ti4-help-subdue_the_galaxy = Kontroluj co najmniej 11 planet leżących poza wszystkimi układami macierzystymi.

ti4-name-unify_the_colonies = Zjednocz kolonie
ti4-help-unify_the_colonies = Kontroluj co najmniej 6 planet o wspólnej cesze: same kulturowe, niegościnne albo przemysłowe.

## Secret, scored in the status phase

ti4-name-adapt_new_strategies = Przyjmij nowe strategie
ti4-help-adapt_new_strategies = Miej obie technologie swojej rasy.

ti4-name-become_the_gatekeeper = Zostań strażnikiem wrót
ti4-help-become_the_gatekeeper = Miej statek w układzie z tunelem alfa i statek w układzie z tunelem beta.

ti4-name-control_the_region = Zapanuj nad regionem
ti4-help-control_the_region = Miej statki w co najmniej 6 różnych układach.

ti4-name-cut_supply_lines = Przetnij linie zaopatrzenia
ti4-help-cut_supply_lines = Miej statek w układzie, w którym inny gracz ma stocznię kosmiczną.

ti4-name-establish_a_perimeter = Wyznacz linię obrony
ti4-help-establish_a_perimeter = Miej na swoich planetach łącznie co najmniej 4 jednostki PSD.

ti4-name-forge_an_alliance = Zawiąż sojusz
ti4-help-forge_an_alliance = Kontroluj co najmniej 4 planety kulturowe.

ti4-name-form_a_spy_network = Stwórz siatkę szpiegowską
ti4-help-form_a_spy_network = Odrzuć z ręki 5 kart akcji, realizując ten cel.

ti4-name-fuel_the_war_machine = Napędź machinę wojenną
ti4-help-fuel_the_war_machine = Miej na planszy wszystkie 3 swoje stocznie kosmiczne.

ti4-name-gather_a_mighty_fleet = Zgromadź potężną flotę
ti4-help-gather_a_mighty_fleet = Miej na planszy wszystkie 5 swoich pancerników, w dowolnych układach.

ti4-name-learn_the_secrets_of_the_cosmos = Poznaj tajemnice kosmosu
ti4-help-learn_the_secrets_of_the_cosmos = Miej statki w co najmniej 3 układach sąsiadujących z anomalią. Może to być ta sama anomalia.

ti4-name-master_the_laws_of_physics = Zgłęb prawa fizyki
ti4-help-master_the_laws_of_physics = Miej co najmniej 4 technologie jednego koloru.

ti4-name-mine_rare_metals = Wydobywaj rzadkie metale
ti4-help-mine_rare_metals = Kontroluj co najmniej 4 planety niegościnne.

ti4-name-monopolize_production = Zmonopolizuj produkcję
ti4-help-monopolize_production = Kontroluj co najmniej 4 planety przemysłowe.

ti4-name-occupy_the_seat_of_the_empire = Zajmij stolicę Imperium
ti4-help-occupy_the_seat_of_the_empire = Kontroluj Mecatol Rex, mając w jej układzie co najmniej 3 statki.

ti4-name-threaten_enemies = Zagroź wrogom
ti4-help-threaten_enemies = Miej statek w układzie sąsiadującym z układem macierzystym innego gracza.

## Secret, scored in the action phase

ti4-name-destroy_their_greatest_ship = Zniszcz dumę ich floty
ti4-help-destroy_their_greatest_ship = Zniszcz w fazie akcji okręt flagowy lub słońce wojny innego gracza. Nie musisz wygrać bitwy.

ti4-name-make_an_example_of_their_world = Ukarz ich świat dla przykładu
ti4-help-make_an_example_of_their_world = Zniszcz bombardowaniem ostatnie wojska naziemne innego gracza na jednej z planet.

ti4-name-spark_a_rebellion = Wznieć rebelię
ti4-help-spark_a_rebellion = Pokonaj w bitwie kosmicznej lub naziemnej gracza, który prowadzi w punktach zwycięstwa. Liczy się też remis na prowadzeniu.

ti4-name-turn_their_fleets_to_dust = Obróć ich floty w pył
ti4-help-turn_their_fleets_to_dust = Zniszcz działami kosmicznymi ostatnie statki innego gracza w układzie, łącznie z myśliwcami.

ti4-name-unveil_flagship = Zaprezentuj okręt flagowy
ti4-help-unveil_flagship = Wygraj bitwę kosmiczną, w której twój okręt flagowy weźmie udział i ocaleje.
