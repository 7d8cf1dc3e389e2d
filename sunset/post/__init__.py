"""Messages that leave the site: channels, the outbox and its delivery."""
