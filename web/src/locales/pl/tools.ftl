page-score = Notes punktacji
page-editor = Wpisz elementy z pudełka
