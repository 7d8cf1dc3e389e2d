"""Pages outside any campaign: accounts, links, invitations and the list of campaigns."""
