"""The one grammar for authors and students."""
