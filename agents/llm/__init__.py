"""Agents that use a language model. Nothing else imports litellm."""
