new_frontiers-guide-facet-sort = Rodzaj kafla
new_frontiers-guide-facet-cost = Koszt lub obrona
new_frontiers-guide-facet-good = Dobro
new_frontiers-guide-facet-power = Zdolność w Akcji
new_frontiers-guide-facet-keyword = Słowo kluczowe
new_frontiers-guide-facet-source = Pochodzenie
new_frontiers-guide-sort-world = Planeta
new_frontiers-guide-sort-home = Rodzima Kolonia
new_frontiers-guide-sort-development = Technologia
new_frontiers-guide-sort-large = Duża Technologia
new_frontiers-guide-sort-military = Planeta militarna
new_frontiers-guide-sort-production = Planeta produkcyjna
new_frontiers-guide-sort-windfall = Planeta zdobyczna
new_frontiers-guide-sort-action = Kafel Akcji
new_frontiers-guide-sort-goal = Cel
new_frontiers-guide-source =
    { $how ->
        [no] Z pudełka
        [partly] Częściowo zamiennik
       *[wholly] Zamiennik
    }
