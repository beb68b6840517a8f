"""YAML files to checked, frozen specs."""
