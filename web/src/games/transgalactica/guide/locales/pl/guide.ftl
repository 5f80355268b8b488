transgalactica-guide-facet-sort = Element
transgalactica-guide-facet-type = Typ planety lub misji
transgalactica-guide-facet-colour = Kolor planety
transgalactica-guide-facet-level = Poziom
transgalactica-guide-facet-source = Pochodzenie
transgalactica-guide-sort-action = Akcje
transgalactica-guide-sort-planet = Planety
transgalactica-guide-sort-technology = Technologie
transgalactica-guide-sort-mission = Misje
transgalactica-guide-sort-ability = Zdolności
transgalactica-guide-sort-goal = Cele
transgalactica-guide-sort-decree = Dekrety
transgalactica-guide-sort-office = Biura senatu
transgalactica-guide-sort-wealth = Karty bogactwa
transgalactica-guide-sort-token = Żetony premii
transgalactica-guide-sort-mining = Żetony wydobycia
transgalactica-guide-sort-fleet = Żetony dochodu floty
transgalactica-guide-sort-pirate = Piraci
transgalactica-guide-sort-track = Tory
transgalactica-guide-sort-board = Plansze
transgalactica-guide-type-centre = Planeta centralna
transgalactica-guide-type-action = Planeta akcyjna
transgalactica-guide-type-mining = Planeta górnicza
transgalactica-guide-type-wild = Dzika planeta
transgalactica-guide-type-special = Planeta specjalna
transgalactica-guide-type-commercial = Misja komercyjna
transgalactica-guide-type-war = Misja wojenna
transgalactica-guide-type-cultural = Misja kulturalna
transgalactica-guide-colour-green = Zielona
transgalactica-guide-colour-yellow = Żółta
transgalactica-guide-colour-purple = Fioletowa
transgalactica-guide-colour-gray = Szara
transgalactica-guide-source =
    { $how ->
        [no] Z pudełka
        [partly] Częściowo zamiennik
       *[wholly] Zamiennik
    }
