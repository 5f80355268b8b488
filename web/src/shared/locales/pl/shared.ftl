dialog-close = Zamknij
