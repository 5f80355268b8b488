page-tutorial = Tutorial
