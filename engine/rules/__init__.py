"""One module for each family of rules. A built-in's `family` key names the module and the class."""
