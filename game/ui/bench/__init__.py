"""The benchmark: the real loop in a real window, beside floors measured in the same run."""
