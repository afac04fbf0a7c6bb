"""Tables, figures and the report, all made from run records."""
