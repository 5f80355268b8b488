page-score = Score pad
page-editor = Enter your box
