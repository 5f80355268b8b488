page-guide = Zasady gry
rule-link = Zobacz zasadę
