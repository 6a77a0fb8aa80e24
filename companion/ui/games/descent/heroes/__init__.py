"""The heroes' sheets and turns."""
