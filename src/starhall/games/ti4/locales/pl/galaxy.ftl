### The Polish names and help of what lies on the board and command sheets, in the rulebook's terms.

## Anomalies

ti4-name-asteroid_field = Pole asteroid
ti4-help-asteroid_field = Twoje statki nie mogą tu wlecieć ani tędy przelecieć, chyba że masz „Deflektory antymasy”.

ti4-name-supernova = Supernowa
ti4-help-supernova = Żaden statek nie może tu wlecieć ani tędy przelecieć.

ti4-name-nebula = Mgławica
ti4-help-nebula = Statki mogą tu wlecieć tylko wtedy, gdy jest to aktywny układ, i nie mogą tędy przelecieć. Te, które stąd wyruszają, mają ruch 1. W bitwie kosmicznej obrońca dodaje tu 1 do każdego rzutu bitwy.

ti4-name-gravity_rift = Studnia grawitacyjna
ti4-help-gravity_rift = Statek, który stąd wylatuje lub tędy przelatuje, ma ruch większy o 1, ale rzuca kością. Przy wyniku od 1 do 3 przepada wraz z ładunkiem.

## Wormholes

ti4-name-alpha = Tunel czasoprzestrzenny alfa
ti4-help-alpha = Ten układ sąsiaduje z każdym innym układem z tunelem alfa.

ti4-name-beta = Tunel czasoprzestrzenny beta
ti4-help-beta = Ten układ sąsiaduje z każdym innym układem z tunelem beta.

ti4-name-delta = Tunel czasoprzestrzenny delta
ti4-help-delta = Ten układ sąsiaduje z każdym innym układem z tunelem delta.

## Planet traits

ti4-name-cultural = Kulturowa
ti4-help-cultural = Planety kulturowe dają zwykle dużo wpływów. Sama cecha nic nie robi, ale odwołują się do niej niektóre cele i karty.

ti4-name-hazardous = Niegościnna
ti4-help-hazardous = Planety niegościnne dają zwykle dużo zasobów. Sama cecha nic nie robi, ale odwołują się do niej niektóre cele i karty.

ti4-name-industrial = Przemysłowa
ti4-help-industrial = Planety przemysłowe często mają specjalizację technologiczną. Sama cecha nic nie robi, ale odwołują się do niej niektóre cele i karty.

## Tokens

ti4-name-custodians = Namiestnicy
ti4-help-custodians = Za pierwsze lądowanie na Mecatol Rex musisz zapłacić namiestnikom 6 punktów wpływów, co daje ci 1 punkt zwycięstwa. Odtąd każdą rundę kończy faza polityki.

ti4-name-speaker = Mówca
ti4-help-speaker = Mówca pierwszy wybiera kartę strategii, głosuje jako ostatni i rozstrzyga remisy w głosowaniach.

## Currencies

ti4-name-resources = Zasoby
ti4-help-resources = Zasobami płacisz za jednostki i technologie. Wyczerpując planetę, wydajesz albo jej zasoby, albo wpływy; nadwyżka przepada.

ti4-name-influence = Wpływy
ti4-help-influence = Za wpływy kupujesz żetony dowodzenia i oddajesz głosy w fazie polityki. Wyczerpując planetę, wydajesz albo jej wpływy, albo zasoby; nadwyżka przepada.

ti4-name-trade_goods = Dobra
ti4-help-trade_goods = Każde dobro możesz wydać jako 1 zasób lub 1 punkt wpływów, ale nie jako głos. Możesz je też przekazywać innym graczom w transakcjach.

ti4-name-commodities = Towary
ti4-help-commodities = Własnych towarów nie możesz wydawać, ale u gracza, któremu je przekażesz, zamieniają się w dobra. Karta strategii „Handel” uzupełnia je do limitu twojej rasy.

## Command pools

ti4-name-tactic = Pula taktyki
ti4-help-tactic = Każda akcja taktyczna zużywa stąd jeden żeton: aktywujesz nim układ, do którego lecisz, by w nim walczyć lub produkować.

ti4-name-fleet = Pula floty
ti4-help-fleet = Każdy żeton w tej puli pozwala ci mieć po jednym statku w każdym układzie. Przewożone myśliwce się nie liczą, a tych żetonów się nie wydaje.

ti4-name-strategy = Pula strategii
ti4-help-strategy = Tymi żetonami płacisz za zdolności drugorzędne kart strategii innych graczy oraz za niektóre zdolności ras i technologie.
