"""What can be asked, and a spec's parts bound to the formula graph."""
