"""The ways to run the app: served, on several phones, offline and native."""
