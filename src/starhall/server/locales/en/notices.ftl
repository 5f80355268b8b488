notice-turn = It is your turn.
notice-reminder = The table is still waiting for you.
notice-offer = You have been made an offer.
notice-message = You have a private message.
notice-proposal = The table has a proposal for you to answer.
notice-stand_in = A bot is playing for you. You can take your seat back at any time.
notice-over = The game is over.
notice-test = Notices reach you here.
