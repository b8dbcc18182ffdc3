"""What a public site needs: its headers, the client’s address, and the answer to a limit."""
