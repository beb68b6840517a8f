"""The named quantities of regression, and the routes between them."""
