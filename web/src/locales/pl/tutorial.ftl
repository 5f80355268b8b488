page-tutorial = Samouczek
