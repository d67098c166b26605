"""One module for each screen, loaded when it is shown; and the parts that screens share."""
