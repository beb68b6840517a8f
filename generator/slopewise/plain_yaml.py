"""YAML in which every scalar stays text."""

import yaml

YAML_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # libyaml is faster, where PyYAML has it.
