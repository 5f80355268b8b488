notice-turn = Twój ruch.
notice-reminder = Stół wciąż czeka na Twój ruch.
notice-offer = Czeka na Ciebie oferta.
notice-message = Masz prywatną wiadomość.
notice-proposal = Przy stole czeka propozycja, na którą trzeba odpowiedzieć.
notice-stand_in = Zastępuje Cię bot. W każdej chwili możesz wrócić na swoje miejsce.
notice-over = Gra się zakończyła.
notice-test = Tutaj docierają powiadomienia.
