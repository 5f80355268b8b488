### The promissory notes: when each may be played, and what it does. "You" is whoever holds the note.
### A key that ends in -printed replaces its namesake when the errata are off.

ti4-name-promissory_note = Weksel
ti4-help-promissory_note = Przysługa, którą wystawca może przekazać w transakcji (po jednym wekslu), ale z której sam nie skorzysta. Posiadacz może weksel zagrać albo przekazać dalej. Po zagraniu weksel wraca do wystawcy, chyba że ma zostać wyłożony.

## In each player's colour

ti4-name-ceasefire = Zawieszenie broni
ti4-timing-ceasefire = Gdy wystawca aktywuje układ, w którym masz jednostkę
ti4-help-ceasefire = W tej akcji wystawca nie może niczego przemieścić do tego układu. Jednostki, które już tam są, nadal mogą strzelać, lądować i produkować.

ti4-name-political_secret = Tajemnica polityczna
ti4-timing-political_secret = Gdy zagadnienie zostaje odkryte
ti4-help-political_secret = Do końca tego zagadnienia wystawca nie może głosować, zagrywać kart akcji ani używać opcjonalnych zdolności swojej rasy.

ti4-name-support_for_the_throne = Wsparcie dla tronu
ti4-timing-support_for_the_throne = Gdy tylko go otrzymasz
ti4-help-support_for_the_throne = Wykładasz go i dostajesz 1 punkt zwycięstwa. Tracisz ten punkt i weksel, jeśli aktywujesz układ z jednostką wystawcy albo jeśli wystawca odpadnie z gry.

ti4-name-trade_agreement = Umowa handlowa
ti4-timing-trade_agreement = Gdy wystawca uzupełnia towary
ti4-help-trade_agreement = Zabierasz wystawcy wszystkie towary, które stają się twoimi dobrami. Nie musicie być sąsiadami.

## Of the factions

ti4-name-stymie = Zahamowanie
ti4-timing-stymie = W ramach akcji
ti4-help-stymie = Wyłóż go. Arborec nie może produkować w układach niemacierzystych z twoimi jednostkami ani w układach, które z nimi sąsiadują. Weksel wraca, jeśli aktywujesz układ z jednostką wystawcy.

ti4-name-creuss_iff = Transponder Creussów
ti4-timing-creuss_iff = Na początku twojej tury
ti4-help-creuss_iff = Połóż lub przenieś żeton tunelu Creussów, alfa albo beta. Trafia on do układu z twoją planetą albo do dowolnego układu niemacierzystego bez cudzych statków.

ti4-name-trade_convoys = Konwoje handlowe
ti4-timing-trade_convoys = W ramach akcji
ti4-help-trade_convoys = Wyłóż go. Możesz zawierać transakcje z każdym graczem, nie tylko z sąsiadami. Weksel wraca, jeśli aktywujesz układ z jednostką wystawcy.

ti4-name-research_agreement = Umowa badawcza
ti4-timing-research_agreement = Gdy Jol-Nar opracuje technologię inną niż rasowa
ti4-help-research_agreement = Ty też zdobywasz tę technologię, za darmo i bez spełniania wymagań.

ti4-name-cybernetic_enhancements = Wszczepy cybernetyczne
ti4-timing-cybernetic_enhancements = Na początku twojej tury
ti4-help-cybernetic_enhancements = L1Z1X traci żeton z puli strategii, a ty dostajesz żeton do swojej. Wystawca musi mieć co stracić.

ti4-name-war_funding = Fundusz wojenny
ti4-timing-war_funding = Na początku rundy twojej bitwy kosmicznej
ti4-help-war_funding = Letnev traci 2 dobra albo tyle, ile ma. W tej rundzie wolno ci raz przerzucić dowolne swoje kości.

ti4-name-promise_of_protection = Obietnica ochrony
ti4-timing-promise_of_protection = W ramach akcji
ti4-help-promise_of_protection = Wyłóż go. Mentakowie nie mogą używać przeciw tobie „Grabieży”. Weksel wraca, jeśli aktywujesz układ z jednostką wystawcy.

ti4-name-fires_of_the_gashlai = Ognie Gashlai
ti4-timing-fires_of_the_gashlai = W ramach akcji
ti4-help-fires_of_the_gashlai = Muaatowie tracą żeton z puli floty, a ty zdobywasz technologię „Słońce wojny”, za darmo i bez spełniania wymagań.

ti4-name-gift_of_prescience = Dar jasnowidzenia
ti4-timing-gift_of_prescience = Na koniec fazy strategii
ti4-help-gift_of_prescience = Wyłóż go. W tej rundzie to ty masz inicjatywę 0, a Naalu taką, jaką daje ich karta strategii. Weksel wraca na koniec fazy statusu.

ti4-name-antivirus = Antywirus
ti4-timing-antivirus = Na początku twojej bitwy, z dowolnym graczem
ti4-help-antivirus = Wyłóż go. Wirus Nekro nie może używać przeciw tobie „Osobliwości technologicznej”. Weksel wraca, jeśli aktywujesz układ z jednostką wystawcy.

ti4-name-raghs_call = Zew Ragha
ti4-timing-raghs_call = Po wysadzeniu twoich wojsk na planecie
ti4-help-raghs_call = Wszystkie wojska naziemne Saarów przenoszą się stamtąd na inną ich planetę, którą wskazujesz. Ich budowle zostają.

ti4-name-tekklar_legion = Legion Tekklar
ti4-timing-tekklar_legion = Na początku twojej bitwy naziemnej
ti4-help-tekklar_legion = Przez całą tę bitwę twoje rzuty bitwy są wyższe o 1. Jeśli walczysz z Sardakk N'orr, ich rzuty są ponadto niższe o 1.

ti4-name-military_support = Wsparcie wojskowe
ti4-timing-military_support = Na początku tury Federacji Sol
ti4-help-military_support = Sol traci żeton z puli strategii, jeśli go ma. Niezależnie od tego możesz dostawić 2 darmowe jednostki piechoty na jedną ze swoich planet.

ti4-name-acquiescence = Ustępstwo
ti4-timing-acquiescence = Na koniec fazy strategii
ti4-help-acquiescence = Wymień jedną ze swoich kart strategii na kartę Winnu. To ty wskazujesz obie.

ti4-name-political_favor = Przysługa polityczna
ti4-timing-political_favor = Gdy zagadnienie zostaje odkryte
ti4-timing-political_favor-printed = Po odkryciu zagadnienia
ti4-help-political_favor = Xxcha traci żeton z puli strategii, a zagadnienie zostaje odrzucone i zastępuje je następne z talii. Wystawca musi mieć co stracić.

ti4-name-greyfire_mutagen = Mutagen szarego ognia
ti4-timing-greyfire_mutagen = Gdy dowolny gracz aktywuje układ
ti4-help-greyfire_mutagen = Podczas tej akcji taktycznej Bractwo Yin nie może używać zdolności ani technologii swojej rasy. Jego okręt flagowy nadal działa.

ti4-name-spy_net = Siatka szpiegowska
ti4-timing-spy_net = Na początku twojej tury
ti4-help-spy_net = Obejrzyj karty akcji Yssarilów i zabierz wybraną.
