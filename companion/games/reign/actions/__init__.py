"""The investigators' actions."""
