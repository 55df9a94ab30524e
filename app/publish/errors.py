"""What stops a site from being published."""


class PublishError(Exception):
    """The message is for the person who ran the command."""
