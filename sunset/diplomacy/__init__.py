"""What domains agree and give each other, under the lock and with the messages it calls for."""
