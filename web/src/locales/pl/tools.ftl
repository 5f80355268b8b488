page-score = Notes punktacji
page-editor = Wpisz swoje pudełko
