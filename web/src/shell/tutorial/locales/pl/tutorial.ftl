tutorial-about = Grasz jak w zwykłej partii, ale krok po kroku. Rozdział zajmuje kilka minut i można go przerwać, a potem do niego wrócić.
tutorial-start = Zacznij naukę
tutorial-continue = Ucz się dalej
tutorial-chapters = Rozdziały
tutorial-finished = Ukończony
tutorial-begun = rozpoczęty
tutorial-restart = Zacznij ten rozdział od nowa
tutorial-all-done = Wiesz już dość, żeby zagrać
tutorial-lost = Nie udało się wczytać samouczka

tutorial-step = Krok { $step } z { $steps }
tutorial-next = Dalej
tutorial-back = Poprzedni krok
tutorial-next-chapter = Następny rozdział
tutorial-finish = Zakończ
tutorial-show = Pokaż
tutorial-wrong = W prawdziwej grze tak można, ale ta lekcja wymaga innego ruchu, więc go cofamy.
tutorial-early = Ruch nie jest teraz potrzebny. Przeczytaj i naciśnij różowy przycisk.

tutorial-first-game = Pierwsza rozgrywka
tutorial-first-game-text = Rozegraj całą partię z łatwymi botami. Każdą fazę objaśnimy, gdy pojawi się po raz pierwszy.
tutorial-play = Zagraj pierwszą partię
tutorial-hint = Podpowiedź
tutorial-got-it = Rozumiem
tutorial-hints-off = Wyłącz
