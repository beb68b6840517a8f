"""Papers and solutions in words, tables and plots, ready for any template."""
