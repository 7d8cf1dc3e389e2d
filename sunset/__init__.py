"""The service: settings, command line, clock, knowledge and pages."""
